description: >-
  With Loading switched off for transitions, the seamless mask covers the short wait instead.
level: harbour
duration_ms: 5000
cell_load_ms: 1500
constants:
  masks: {disable_ui_loading_for_transition: true}
steps:
  - {at_ms: 1000, use_node: to_village}
expect_findings: []
