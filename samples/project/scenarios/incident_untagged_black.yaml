description: >-
  The story adds black twice during a fade, and the results screen removes a black that it never added. With a tag
  for each owner, black stays until the story removes its own, once.
level: harbour
duration_ms: 7000
players:
  - {id: a, position: [-16700, -2600, 88]}
steps:
  - {at_ms: 1000, use_node: beach_to_quay}
  - {at_ms: 1200, add_black: story}
  - {at_ms: 1300, add_black: story}
  - {at_ms: 1600, remove_black: results}
  - {at_ms: 4000, remove_black: story}
expect_findings: []
