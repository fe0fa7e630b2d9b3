description: >-
  The fly-up skill, Loading, Seq1 and Seq2, then Seq3, which unlocks the player. The market's awning is hidden
  while the character comes down through it.
level: harbour
duration_ms: 8000
cell_load_ms: 1000
players:
  - {id: a, position: [13100, 6500, 1888]}
steps:
  - {at_ms: 1000, use_node: lighthouse_to_market}
expect_findings: []
