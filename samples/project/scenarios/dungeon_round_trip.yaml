description: >-
  Into the crypt behind black, and out again behind Loading to the very spot where the player entered.
level: harbour
duration_ms: 16000
players:
  - {id: a, position: [11500, -14400, 1888]}
steps:
  - {at_ms: 1000, use_node: to_crypt}
  - {at_ms: 5000, walk_to: [-600, 0]}
  - {at_ms: 7000, use_node: way_out}
expect_findings: []
