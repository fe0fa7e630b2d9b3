description: >-
  The safe point's cell has streamed out by the time of the reborn, so the player is set back to born.
level: harbour
duration_ms: 7000
players:
  - {id: a, position: [-17500, -2000, 88]}
steps:
  - {at_ms: 1000, move: [0, 15000, 600]}
expect_findings: [reborn_at_born]
