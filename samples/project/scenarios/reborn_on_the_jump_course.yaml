description: >-
  The player clears one gap, misses the next and falls into the sea. The reborn returns to the last safe point,
  facing the area's LookAt marker.
level: harbour
duration_ms: 10000
players:
  - {id: a, position: [-4500, 700, 88], yaw: 90}
steps:
  - {at_ms: 500, walk_to: [-4500, 4300]}
  - {at_ms: 1750, jump: true}
expect_findings: []
