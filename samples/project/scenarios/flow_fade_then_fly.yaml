description: >-
  The player leaves by a fade, and black hands over to Loading inside one tick.
level: harbour
duration_ms: 6000
steps:
  - {at_ms: 1000, use_node: to_summit}
expect_findings: []
