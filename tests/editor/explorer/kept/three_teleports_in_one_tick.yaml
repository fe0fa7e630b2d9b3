description: A cover that one teleport lowers must not be blamed on the next.
level: crypt
duration_ms: 17000
latency_ms: 10
players:
  - {id: a}
steps:
  - {at_ms: 260, hang: loading_close, for_ms: 11590}
  - {at_ms: 2610, teleport: {reason: waypoint, level: crypt, position: [3498, -66, 89]}}
  - {at_ms: 11800, teleport: {reason: gm, level: crypt, position: [7854, -594, 88]}}
  - {at_ms: 11830, use_node: to_village}
