description: >-
  One blink lands on the quay. The other is aimed at a void and is refused.
level: harbour
duration_ms: 4000
steps:
  - {at_ms: 1000, blink: [700, 300, 88]}
  - {at_ms: 2000, blink: [0, 15000, 88]}
expect_findings: []
