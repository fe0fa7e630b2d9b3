description: >-
  The target is 50 cm from the quay's edge, so three rays never hit. The player waits behind Loading for ever,
  with an alarm every 100 s.
level: harbour
duration_ms: 210000
steps:
  - {at_ms: 1000, teleport: {reason: waypoint, position: [1500, 1450, 88]}}
expect_findings: [stuck, unfinished]
