description: >-
  A blocking map load that keeps no actor, with the engine's own lines in the log.
level: harbour
duration_ms: 6000
steps:
  - {at_ms: 1000, travel: {call: open_level, level: crypt}}
expect_findings: []
