description: >-
  The server has no point for this player and answers with zeros. The client warns and uses its recorded point,
  not the world's origin.
level: crypt
duration_ms: 9000
players:
  - {id: a, position: [5300, 0, 88]}
steps:
  - {at_ms: 0, walk_to: [6700, 0]}
  - {at_ms: 4000, walk_to: [6700, 1000]}
expect_findings: [zero_server_point]
