description: >-
  Black fades out while the beach is still there, and the player is unlocked only after it has faded in. No
  sequence plays.
level: harbour
duration_ms: 5000
players:
  - {id: a, position: [-16700, -2600, 88]}
steps:
  - {at_ms: 1000, use_node: beach_to_quay}
expect_findings: []
