description: >-
  74 m is too near for promotion, so the player watches the village stream in with nothing on the screen.
level: harbour
duration_ms: 5000
cell_load_ms: 1500
steps:
  - {at_ms: 1000, use_node: to_village}
expect_findings: [unmasked_streaming]
