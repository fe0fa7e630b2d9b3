description: >-
  A move puts the player outside the dungeon. The height check finds the fall, with rule 0.
level: crypt
duration_ms: 7000
steps:
  - {at_ms: 1000, move: [0, 9000, 88]}
expect_findings: []
