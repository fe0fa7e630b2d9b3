description: >-
  With one counter, the end of the superseded teleport released the newer one's entities too. Here both buckets
  wait for the second teleport, and the spark that came and went never appears.
level: harbour
duration_ms: 8000
cell_load_ms: 2500
steps:
  - {at_ms: 1000, teleport: {reason: quest, position: [-17500, -2000, 88]}}
  - {at_ms: 1500, entity: {op: create, id: crab, position: [-17200, -2000, 30]}}
  - {at_ms: 2000, teleport: {reason: quest, position: [12000, 6700, 1888]}}
  - {at_ms: 2500, entity: {op: create, id: keeper, position: [12300, 6900, 1888]}}
  - {at_ms: 2600, entity: {op: create, id: spark, position: [12000, 6900, 1900]}}
  - {at_ms: 2900, entity: {op: remove, id: spark}}
expect_findings: []
