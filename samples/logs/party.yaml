# The logs in party/ come from:
#   waygate run samples/project samples/logs/party.yaml --log samples/logs/party/Client.log
description: >-
  The report says "black screen after a teleport". The healer's slow disk keeps all four behind the teleport's black
  for twelve seconds, and on the archer's client the story raises a black of its own and never removes it.
level: harbour
duration_ms: 60000
players:
  - {id: tank, position: [0, 0, 88]}
  - {id: archer, position: [300, 200, 88], latency_ms: 90}
  - {id: healer, position: [-300, 200, 88], latency_ms: 60}
  - {id: mage, position: [0, 400, 88], latency_ms: 25}
steps:
  - {at_ms: 2000, player: [tank, archer, healer, mage], use_node: to_beach}
  - {at_ms: 15000, player: healer, timing: {cell_load_ms: 12000}}
  - {at_ms: 20000, player: [tank, archer, healer, mage], use_node: beach_to_quay}
  - {at_ms: 23000, player: archer, add_black: story}
  - {at_ms: 45000, player: mage, use_node: to_village}
