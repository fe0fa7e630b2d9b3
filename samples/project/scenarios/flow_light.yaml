description: >-
  The ground is already there, so the teleport locks, moves, reports and unlocks within one tick.
level: harbour
duration_ms: 3000
steps:
  - {at_ms: 1000, teleport: {reason: correction, position: [900, 400, 88]}}
expect_findings: []
