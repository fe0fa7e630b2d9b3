description: >-
  The fly-up skill plays first; the rest is the fade flow.
level: harbour
duration_ms: 6000
steps:
  - {at_ms: 1000, use_node: to_beach}
expect_findings: []
