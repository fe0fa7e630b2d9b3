description: A party notice is lost for one member while the other holds its own through a travel; that is the loss's doing.
level: harbour
duration_ms: 91000
world:
  use_seamless_travel: true
players:
  - {id: a}
  - {id: b}
steps:
  - {at_ms: 1000, player: a, travel: {call: server_travel, level: harbour, seamless: true, relative: true}}
  - {at_ms: 1000, player: b, drop: {message: notice, count: 1}}
  - {at_ms: 2300, player: [a, b], use_node: to_summit}
