description: >-
  The destination does not load, and the client ends up in the default map.
level: harbour
duration_ms: 8000
steps:
  - {at_ms: 1000, travel: {call: client_travel, level: crypt, fail: true}}
expect_findings: [travel_failed]
