description: >-
  c drops out while loading, which releases the others at once.
level: harbour
duration_ms: 14000
players:
  - {id: a, position: [0, 0, 88]}
  - {id: b, position: [300, 200, 88], latency_ms: 120}
  - {id: c, position: [-300, 200, 88], cell_load_ms: 7000}
steps:
  - {at_ms: 1000, player: [a, b, c], use_node: to_lighthouse}
  - {at_ms: 6000, player: c, disconnect: true}
expect_findings: [connection_lost]
