description: >-
  c's disk is slow. a and b stay behind Loading, resending LoadDone, until the server answers all three together.
level: harbour
duration_ms: 15000
players:
  - {id: a, position: [0, 0, 88]}
  - {id: b, position: [300, 200, 88], latency_ms: 120}
  - {id: c, position: [-300, 200, 88], cell_load_ms: 7000}
steps:
  - {at_ms: 1000, player: [a, b, c], use_node: to_lighthouse}
expect_findings: [load_done_retried]
