description: >-
  More than 100 m, so the Loading screen opens until all nine rays hit.
level: harbour
duration_ms: 5000
cell_load_ms: 1500
steps:
  - {at_ms: 1000, teleport: {reason: quest, position: [-17500, -2000, 88]}}
expect_findings: []
