description: >-
  Older clients gave up on the probe after 20 tries. Watch Loading close with the rays still red, and the player
  fall through the beach.
level: harbour
duration_ms: 12000
cell_load_ms: 5000
constants:
  ground_probe: {release_after_tries: 20}
steps:
  - {at_ms: 1000, teleport: {reason: quest, position: [-17500, -2000, 88]}}
expect_findings: [released_without_ground, reborn_at_born]
