description: One step of every kind.
level: yard
duration_ms: 30000
latency_ms: 20
cell_load_ms: 200
level_load_ms: 1000
tick_ms: 20
world: {use_seamless_travel: true, uptime_s: 5, play_in_editor: true, multi_process: true}
constants:
  masks: {promote_distance_m: 50}
players:
  - {id: a, position: [0, 0, 88], yaw: 10}
  - {id: b, latency_ms: 60, cell_load_ms: 400, level_load_ms: 1200}
steps:
  - {at_ms: 0, walk_to: [600, 0]}
  - {at_ms: 200, jump: true}
  - {at_ms: 400, stop: true}
  - {at_ms: 1500, move: [100, 0, 88]}
  - {at_ms: 1600, blink: [300, 0, 88]}
  - {at_ms: 2000, add_black: story}
  - {at_ms: 2100, remove_black: story}
  - {at_ms: 2200, drop: {message: load_done, count: 1}}
  - {at_ms: 2200, delay: {message: notice, count: 1, by_ms: 100}}
  - {at_ms: 2200, duplicate: {message: teleport_answer, count: 1}}
  - {at_ms: 2200, hang: streaming, for_ms: 300}
  - {at_ms: 2200, server_point: {position: [50, 50, 88], yaw: 5}}
  - {at_ms: 2200, timing: {latency_ms: 40}}
  - {at_ms: 3000, player: [a, b], teleport: {reason: quest, level: yard, position: [9000, 0, 88], yaw: 20}}
  - {at_ms: 3200, entity: {op: create, id: cat, position: [9100, 0, 20], level: yard}}
  - {at_ms: 8000, trial_character: guest}
  - {at_ms: 8000, use_node: hatch}
  - {at_ms: 15000, refuse: {retcode: 9, count: 1}}
  - {at_ms: 16000, player: b, disconnect: true}
  - {at_ms: 20000, travel: {call: client_travel, level: yard, seamless: true, relative: true, skip_notify: false, fail: false}}
expect_findings: [connection_lost, load_done_retried]
