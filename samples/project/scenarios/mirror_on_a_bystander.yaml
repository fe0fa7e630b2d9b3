description: >-
  Only a teleports. b moves a's mirror, and is neither covered nor locked.
level: harbour
duration_ms: 7000
players:
  - {id: a, position: [0, 0, 88]}
  - {id: b, position: [300, 200, 88], latency_ms: 120}
steps:
  - {at_ms: 1000, player: a, use_node: to_lighthouse}
expect_findings: []
