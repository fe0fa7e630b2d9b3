description: >-
  Two requests overlap. With one shared callback the first caller never heard back and its black stayed up; here
  it hears superseded, and the second hears completed.
level: harbour
duration_ms: 8000
steps:
  - {at_ms: 1000, use_node: to_summit}
  - {at_ms: 1300, use_node: to_lighthouse}
expect_findings: []
