description: >-
  The pit's rule takes the server's point, so the player comes back in the hall.
level: crypt
duration_ms: 8000
players:
  - {id: a, position: [6700, 0, 88]}
steps:
  - {at_ms: 0, server_point: {position: [4100, 0, 89], yaw: 0}}
  - {at_ms: 500, walk_to: [6700, 1000]}
expect_findings: []
