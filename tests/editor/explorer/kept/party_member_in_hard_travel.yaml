description: A party must not wait for a member who is in a hard travel.
level: harbour
duration_ms: 86000
players:
  - {id: a}
  - {id: b}
steps:
  - {at_ms: 30, player: a, travel: {call: open_level, level: harbour, relative: true}}
  - {at_ms: 30, player: [a, b], teleport: {reason: gm, level: harbour, position: [-17500, -2000, 88]}}
