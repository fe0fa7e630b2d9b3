description: Another owner's black comes and goes during a fade-out, which must still run its time.
level: harbour
duration_ms: 7000
players:
  - {id: a}
steps:
  - {at_ms: 1000, use_node: to_summit}
  - {at_ms: 1100, add_black: results}
  - {at_ms: 1100, remove_black: results}
  - {at_ms: 1100, use_node: to_crypt}
