description: The way back from a dungeon must not be the spot where the player had fallen.
level: harbour
duration_ms: 157000
latency_ms: 600
cell_load_ms: 6000
players:
  - {id: a, position: [-644, -10948, 702]}
steps:
  - {at_ms: 1000, move: [-5094, 4927, 208]}
  - {at_ms: 2800, teleport: {reason: gm, level: crypt, position: [1254, -1386, 588]}}
  - {at_ms: 2800, use_node: way_out}
