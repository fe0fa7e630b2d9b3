description: A cover that an aborted teleport lowers must not be blamed on the next.
level: crypt
duration_ms: 9000
latency_ms: 0
level_load_ms: 0
players:
  - {id: a}
steps:
  - {at_ms: 1000, use_node: lighthouse_to_market}
  - {at_ms: 3200, travel: {call: open_level, level: harbour, relative: true}}
  - {at_ms: 3200, teleport: {reason: gm, level: harbour, position: [0, 0, 88]}}
