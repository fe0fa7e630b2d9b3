description: >-
  Seq3 never starts and its player never stops. The gate gives up after 20 s, and the backstop frees the player
  after 40 s.
level: harbour
duration_ms: 50000
steps:
  - {at_ms: 0, hang: seq3}
  - {at_ms: 0, hang: sequence_stop}
  - {at_ms: 1000, use_node: to_lighthouse}
expect_findings: [sequence_timeout]
