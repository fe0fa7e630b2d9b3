description: >-
  Two hops by way of the transition map. ferry_cargo is marked to be kept but lives in a sublevel, so it is left
  behind.
level: harbour
duration_ms: 6000
world: {use_seamless_travel: true}
steps:
  - {at_ms: 1000, travel: {call: server_travel, level: crypt}}
expect_findings: [actor_not_kept]
