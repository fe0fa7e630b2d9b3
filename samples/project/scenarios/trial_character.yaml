description: >-
  The player's entity is replaced during Seq1. The later sequences bind the new avatar.
level: harbour
duration_ms: 7000
steps:
  - {at_ms: 1000, use_node: to_lighthouse}
  - {at_ms: 3000, trial_character: guest_hero}
expect_findings: []
