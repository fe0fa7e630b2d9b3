description: >-
  A seamless hop to the village with nothing covering it, a promoted one to the summit whose first LoadDone is
  lost, and a flight to the lighthouse. Watch the cells stream in and the nine rays turn green.
level: harbour
duration_ms: 26000
cell_load_ms: 1200
steps:
  - {at_ms: 300, walk_to: [900, 500]}
  - {at_ms: 2400, use_node: to_village}
  - {at_ms: 4000, walk_to: [500, -7900]}
  - {at_ms: 6000, drop: {message: load_done, count: 1}}
  - {at_ms: 6000, teleport: {reason: quest, position: [-4500, -19300, 6088], yaw: 80}}
  - {at_ms: 8000, walk_to: [-4400, -18900]}
  - {at_ms: 14000, teleport: {reason: waypoint, position: [12000, 6700, 1888], yaw: 70}}
  - {at_ms: 20000, walk_to: [12200, 7200]}
expect_findings: [unmasked_streaming, load_done_retried]
