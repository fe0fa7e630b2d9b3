description: A notice that a seamless travel overtook must not be carried out afterwards.
level: harbour
duration_ms: 206000
world:
  use_seamless_travel: true
players:
  - {id: a}
  - {id: b}
steps:
  - {at_ms: 1000, player: b, timing: {latency_ms: 417, cell_load_ms: 5644, level_load_ms: 19099}}
  - {at_ms: 1000, player: a, travel: {call: server_travel, level: harbour}}
  - {at_ms: 1000, player: [a, b], teleport: {reason: gm, level: harbour, position: [-3220, -28980, 2287]}}
