description: >-
  A client once sent no LoadDone after a revive. Here every send is lost, with the same effect: the server's mark
  stays on a, who can never be the host again.
level: harbour
duration_ms: 90000
players:
  - {id: a, position: [0, 0, 88]}
  - {id: b, position: [300, 200, 88], latency_ms: 120}
steps:
  - {at_ms: 0, drop: {message: load_done, count: 99}}
  - {at_ms: 1000, teleport: {reason: revive, position: [-17500, -2000, 88]}}
expect_findings: [load_done_exhausted, load_done_retried]
