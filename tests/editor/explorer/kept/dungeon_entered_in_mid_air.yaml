description: The way back from a dungeon must not hang over the sea.
level: harbour
duration_ms: 11000
players:
  - {id: a}
steps:
  - {at_ms: 1000, move: [-4259, 3758, 168]}
  - {at_ms: 1000, walk_to: [-3892, 3758]}
  - {at_ms: 1700, teleport: {reason: gm, level: crypt, position: [7854, -594, 88]}}
  - {at_ms: 1700, use_node: way_out}
