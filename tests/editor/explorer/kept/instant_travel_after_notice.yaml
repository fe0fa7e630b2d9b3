description: A travel that takes no time follows a party notice in the same tick.
level: crypt
duration_ms: 8000
level_load_ms: 0
players:
  - {id: a}
  - {id: b}
steps:
  - {at_ms: 1000, player: a, use_node: smugglers_tunnel}
  - {at_ms: 2000, player: [b, a], teleport: {reason: gm, level: harbour, position: [0, 0, 88]}}
  - {at_ms: 2000, player: b, travel: {call: server_travel, level: harbour, relative: true}}
