description: An inherited Loading screen closes while the next opening hangs; black must bridge the gap.
level: harbour
duration_ms: 6000
players:
  - {id: a}
steps:
  - {at_ms: 60, hang: loading_close, for_ms: 800}
  - {at_ms: 60, teleport: {reason: gm, level: harbour, position: [7084, -7084, 895]}}
  - {at_ms: 560, use_node: to_summit}
  - {at_ms: 560, hang: loading_open, for_ms: 500}
