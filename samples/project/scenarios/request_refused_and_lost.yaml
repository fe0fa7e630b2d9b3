description: >-
  The server refuses one request and another is lost. Nothing moves, locks or covers, and each caller hears once.
level: harbour
duration_ms: 15000
steps:
  - {at_ms: 0, refuse: {retcode: 902, count: 1}}
  - {at_ms: 1000, use_node: to_summit}
  - {at_ms: 2000, drop: {message: teleport_request, count: 1}}
  - {at_ms: 2000, use_node: to_beach}
expect_findings: []
