# An island, 470 m across, with a harbour town. The bay opens towards +Y, and the sea lies at z = -200.
#
# Good landing spots, as the capsule's centre:
#   quay        [0, 0, 88]              open for x -3000..3000, y -600..1300
#   village     [0, -7400, 693]         74 m from the quay: streams, and is not promoted
#   lighthouse  [12000, 6700, 1888]     139 m
#   beach       [-17500, -2000, 88]     176 m
#   crypt gate  [11500, -14400, 1888]   185 m
#   summit      [-4500, -19300, 6088]   207 m
# Spots that strand a player, because some of the nine rays miss:
#   the quay's edge [1500, 1450, 88], and the open sea [0, 15000, 88]
born: [0, 0, 0]
min_z: -3000
streaming: {cell_size_cm: 3200, loading_range_cm: 6000}

geometry:
  - {id: island, heightmap: meshes/island.r16, position: [-28800, -38400, 0], scale: [300, 300, 100]}
  # Movable, so that no safe point is ever recorded on the water.
  - {id: water, box: {center: [0, -9600, -850], size: [70000, 70000, 1300]}, movable: true, water: true, color: "#2b6f8f"}
  - {id: rocks, mesh: meshes/rocks.glb, color: "#858784"}
  - {id: trunks, mesh: meshes/trunks.glb, color: "#5c4330"}
  - {id: pines, mesh: meshes/pines.glb, color: "#2c5a40"}
  - {id: oaks, mesh: meshes/oaks.glb, color: "#5f8f3e"}

  # The harbour. The quay's seaward edge is y = 1500.
  - {id: quay, box: {center: [0, -1250, -600], size: [14400, 5500, 1200]}, color: "#a8a294"}
  - {id: ferry_pier, mesh: meshes/pier.obj, position: [0, 1500, 0], yaw: 90, color: "#94704a"}
  - {id: cargo_pier, mesh: meshes/pier.obj, position: [3600, 1500, 0], yaw: 90, color: "#94704a"}
  - {id: breakwater, box: {center: [6600, 10200, -500], size: [8000, 600, 1100], yaw: -14}, color: "#918d83"}
  - {id: warehouses, mesh: meshes/warehouses.obj, color: "#a5644c"}
  - {id: warehouse_roofs, mesh: meshes/warehouse_roofs.obj, color: "#4d5866"}
  - {id: crane_east, mesh: meshes/crane.obj, position: [5600, 1000, 0], yaw: 100, color: "#dba62e"}
  - {id: crane_west, mesh: meshes/crane.obj, position: [-6400, 1000, 0], yaw: 75, color: "#dba62e"}
  - {id: crate_large, box: {center: [4300, -900, 130], size: [600, 260, 260], yaw: 8}, color: "#3f7186"}
  - {id: crate_red, box: {center: [5100, -600, 130], size: [600, 260, 260], yaw: -12}, color: "#a8493c"}
  - {id: crate_small, box: {center: [4700, -150, 80], size: [160, 160, 160], yaw: 30}, color: "#b08d57"}
  - {id: crate_west, box: {center: [-6000, -900, 130], size: [600, 260, 260], yaw: 80}, color: "#587d4e"}
  - {id: ferry, mesh: meshes/boat_hull.obj, position: [700, 4200, -200], yaw: 90, movable: true, color: "#7a4632"}
  - {id: ferry_sails, mesh: meshes/boat_sails.obj, position: [700, 4200, -200], yaw: 90, movable: true, color: "#efe8d6"}
  - {id: trader, mesh: meshes/boat_hull.obj, position: [4300, 3400, -200], yaw: -90, movable: true, color: "#35506b"}
  - {id: trader_sails, mesh: meshes/boat_sails.obj, position: [4300, 3400, -200], yaw: -90, movable: true, color: "#d9b98a"}
  - {id: skiff, mesh: meshes/boat_hull.obj, position: [2600, 8000, -200], yaw: 150, movable: true, color: "#8f3b34"}
  - {id: skiff_sails, mesh: meshes/boat_sails.obj, position: [2600, 8000, -200], yaw: 150, movable: true, color: "#efe8d6"}

  # The gates that the nodes stand in.
  - {id: gate_to_beach, mesh: meshes/gate.obj, position: [-1600, -1200, 0], yaw: 90, color: "#ddd5c2"}
  - {id: gate_to_summit, mesh: meshes/gate.obj, position: [-800, -1200, 0], yaw: 90, color: "#ddd5c2"}
  - {id: gate_to_village, mesh: meshes/gate.obj, position: [0, -1200, 0], yaw: 90, color: "#ddd5c2"}
  - {id: gate_to_crypt_gate, mesh: meshes/gate.obj, position: [800, -1200, 0], yaw: 90, color: "#ddd5c2"}
  - {id: gate_to_lighthouse, mesh: meshes/gate.obj, position: [1600, -1200, 0], yaw: 90, color: "#ddd5c2"}
  - {id: gate_on_beach, mesh: meshes/gate.obj, position: [-16700, -2600, 0], yaw: -35, color: "#ddd5c2"}
  - {id: gate_at_lighthouse, mesh: meshes/gate.obj, position: [13100, 6500, 1800], yaw: 90, color: "#ddd5c2"}
  - {id: gate_on_summit, mesh: meshes/gate.obj, position: [-4500, -20100, 6000], yaw: 90, color: "#ddd5c2"}

  # The village, round its square.
  - {id: square, box: {center: [0, -8000, 560], size: [2600, 2600, 90]}, color: "#b5aa93"}
  - {id: houses, mesh: meshes/houses.obj, color: "#e8dfc8"}
  - {id: house_roofs, mesh: meshes/house_roofs.obj, color: "#b5533a"}
  - {id: doors, mesh: meshes/doors.obj, color: "#3a3230"}
  # A player who flies in to the market would pass through this, so it is hidden for the arrival.
  - {id: awning, box: {center: [0, -8700, 940], size: [700, 560, 20]}, cullable: true, color: "#d1483f"}
  - {id: awning_post_west, box: {center: [-330, -8700, 765], size: [24, 24, 330]}, color: "#5c4330"}
  - {id: awning_post_east, box: {center: [330, -8700, 765], size: [24, 24, 330]}, color: "#5c4330"}

  # Landmarks.
  - {id: lighthouse, mesh: meshes/lighthouse_tower.obj, position: [12500, 8200, 1800], color: "#f1ede4"}
  - {id: lighthouse_bands, mesh: meshes/lighthouse_bands.obj, position: [12500, 8200, 1800], color: "#c23b33"}
  - {id: lighthouse_lamp, mesh: meshes/lighthouse_lamp.obj, position: [12500, 8200, 1800], color: "#ffd966"}
  - {id: standing_stones, mesh: meshes/standing_stones.obj, position: [-4500, -19500, 6000], color: "#8f949b"}
  - {id: mausoleum, box: {center: [11500, -16100, 2100], size: [1300, 900, 700]}, color: "#6f737b"}
  - {id: crypt_door, mesh: meshes/gate.obj, position: [11500, -15400, 1800], yaw: 90, color: "#4c4f58"}

  # The jump course. It leaves the quay along x = -4500, and turns towards +X at the rest.
  # Every gap is 300 cm and climbs at most 40 cm: jump within 100 cm of the edge.
  - {id: stone_1, box: {center: [-4500, 2100, -600], size: [600, 600, 1200]}, color: "#c9b58c"}     # y 1800..2400, top 0
  - {id: stone_2, box: {center: [-4500, 3000, -560], size: [600, 600, 1200]}, color: "#c9b58c"}     # y 2700..3300, top 40
  - {id: stone_3, box: {center: [-4500, 3900, -520], size: [600, 600, 1200]}, color: "#c9b58c"}     # y 3600..4200, top 80
  - {id: rest, box: {center: [-4500, 5100, -480], size: [1200, 1200, 1200]}, color: "#b9a273"}      # y 4500..5700, top 120
  - {id: lift, box: {center: [-3300, 5100, 100], size: [600, 600, 40]}, movable: true, color: "#e08a2e"}   # x -3600..-3000
  - {id: goal, box: {center: [-2200, 5100, -440], size: [1000, 1000, 1200]}, color: "#b9a273"}      # x -2700..-1700, top 160
  - {id: goal_fire, mesh: meshes/brazier.obj, position: [-1850, 5450, 160], color: "#f2a33c"}

nodes:
  # From the quay: one gate for each way of presenting a teleport.
  - id: to_lighthouse
    kind: teleport_level
    position: [1600, -1200, 88]
    target: {position: [12000, 6700, 1888], yaw: 70}
    teleport_id: 1001
  - id: to_summit
    kind: teleport_level
    position: [-800, -1200, 88]
    target: {position: [-4500, -19300, 6088], yaw: 80}
    show_info: {leave: fade, enter: fly}
    teleport_id: 1002
  - id: to_beach
    kind: teleport_level
    position: [-1600, -1200, 88]
    target: {position: [-17500, -2000, 88], yaw: 150}
    show_info: {leave: fly, enter: fade}
    teleport_id: 1003
  - id: to_village   # under 100 m and seamless, so nothing covers its streaming
    kind: teleport_level
    position: [0, -1200, 88]
    target: {position: [0, -7400, 693], yaw: -90}
    reason: quest
    teleport_id: 1004
  - id: to_crypt_gate
    kind: teleport_level
    position: [800, -1200, 88]
    target: {position: [11500, -14400, 1888], yaw: -90}
    flow: v2
    teleport_id: 1005

  # The ways back.
  - id: beach_to_quay
    kind: teleport_level
    position: [-16700, -2600, 88]
    target: {position: [-600, 300, 88], yaw: 90}
    show_info: {leave: fade, enter: fade}
    teleport_id: 1006
  - id: summit_to_quay   # seamless and far, so it is promoted to the Loading screen
    kind: teleport_level
    position: [-4500, -20100, 6088]
    target: {position: [600, 300, 88], yaw: 90}
    reason: quest
    teleport_id: 1007
  - id: lighthouse_to_market   # arrives under the awning
    kind: teleport_level
    position: [13100, 6500, 1888]
    target: {position: [0, -8700, 693], yaw: 90}
    show_info: {leave: fly, enter: fly}
    teleport_id: 1008
  - id: course_to_start   # near enough to be a light move
    kind: teleport_level
    position: [-2200, 5100, 248]
    target: {position: [-4500, 700, 88], yaw: 90}
    reason: quest
    teleport_id: 1009

  - id: to_crypt
    kind: teleport_dungeon
    position: [11500, -15400, 1888]
    target: {level: crypt, position: [0, 0, 88]}
    show_info: {leave: fade, enter: fade}
    teleport_id: 2001

reborn_areas:
  # After a fall the player faces the next jump: first the rest, then the goal.
  - {id: course, box: {center: [-3600, 3300, 300], size: [4400, 6000, 800]}, look_at: [-4500, 5100, 208]}
  - {id: course_turn, box: {center: [-3400, 5100, 350], size: [3600, 1400, 600]}, look_at: [-1850, 5100, 248], interval_ms: 500}
  - {id: piers, box: {center: [1800, 3200, 300], size: [5000, 5000, 800]}, look_at: [1800, -1200, 88]}
  - {id: lighthouse_cliff, box: {center: [12500, 7500, 2000], size: [4400, 4400, 900]}, look_at: [12500, 8200, 1888]}

kill_volumes:
  - {id: sea, box: {center: [0, -9600, -850], size: [70000, 70000, 1500]}}

actors:
  - {id: quest_log, keep: both}
  - {id: loading_music, keep: transition}
  - {id: player_controller, controller: player}
  - {id: ferry_cargo, keep: both, sublevel: harbour_props}   # marked, but in a sublevel, so it is left behind
  - {id: harbour_script, level_script: true}
  - {id: friend, remote: true}
  - {id: harbour_master, remote: true, placed: true}
  - {id: gulls}
