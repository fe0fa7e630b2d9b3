description: >-
  Black is forced up in the tick of the notice, with no fade, and the sequences run behind it.
level: harbour
duration_ms: 6000
steps:
  - {at_ms: 1000, use_node: to_crypt_gate}
expect_findings: []
