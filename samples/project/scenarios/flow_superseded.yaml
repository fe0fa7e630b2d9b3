description: >-
  A second notice arrives while the first target streams. Loading stays up without a gap, and the newer target
  wins.
level: harbour
duration_ms: 8000
cell_load_ms: 2500
steps:
  - {at_ms: 1000, teleport: {reason: quest, position: [-17500, -2000, 88]}}
  - {at_ms: 2000, teleport: {reason: quest, position: [12000, 6700, 1888]}}
expect_findings: []
