description: >-
  With no hold, a and b walk off while c is still loading.
level: harbour
duration_ms: 12000
constants:
  load_done: {hold: never}
players:
  - {id: a, position: [0, 0, 88]}
  - {id: b, position: [300, 200, 88], latency_ms: 120}
  - {id: c, position: [-300, 200, 88], cell_load_ms: 7000}
steps:
  - {at_ms: 1000, player: [a, b, c], teleport: {reason: quest, position: [-17500, -2000, 88]}}
  - {at_ms: 2000, player: a, walk_to: [-17000, -2000]}
expect_findings: [out_of_step, load_done_retried]
