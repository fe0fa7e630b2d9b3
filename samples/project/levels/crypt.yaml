# A dungeon that loads whole. It runs along +X: porch, passage, great hall, a bridge over the pit, burial chamber.
# It has no ceiling, so that it can be seen from above.
#
# Good landing spots: porch [0, 0, 88], hall [4100, 0, 89], chamber [8200, 0, 88].
# The bridge, [6700, 0, 88], is narrower than the probe and strands a player. Walk off it along Y to fall.
born: [0, 0, 0]
min_z: -2000

geometry:
  - {id: porch_floor, box: {center: [0, 0, -50], size: [2000, 2000, 100]}, color: "#7d7a73"}
  - {id: porch_back, box: {center: [-1050, 0, 200], size: [100, 2200, 600]}, color: "#5e616b"}
  - {id: porch_left, box: {center: [0, -1050, 200], size: [2000, 100, 600]}, color: "#5e616b"}
  - {id: porch_right, box: {center: [0, 1050, 200], size: [2000, 100, 600]}, color: "#5e616b"}
  - {id: porch_gate, mesh: meshes/gate.obj, position: [-700, 0, 0], color: "#c9c2b0"}

  - {id: passage_floor, box: {center: [1600, 0, -50], size: [1200, 700, 100]}, color: "#726f69"}
  - {id: passage_left, box: {center: [1600, -950, 200], size: [1200, 1200, 600]}, color: "#52555e"}
  - {id: passage_right, box: {center: [1600, 950, 200], size: [1200, 1200, 600]}, color: "#52555e"}

  - {id: hall_floor, box: {center: [4100, 0, -500], size: [3800, 3000, 1000]}, color: "#858077"}
  - {id: hall_carpet, box: {center: [4100, 0, -5], size: [3400, 500, 12]}, color: "#7c2f35"}
  - {id: hall_left, box: {center: [5900, -1550, -250], size: [7400, 100, 1500]}, color: "#5e616b"}
  - {id: hall_right, box: {center: [5900, 1550, -250], size: [7400, 100, 1500]}, color: "#5e616b"}
  - {id: pillars, mesh: meshes/pillars.obj, color: "#b3ac9c"}
  - {id: hall_tomb_left, mesh: meshes/tomb.obj, position: [4100, -1250, 0], color: "#9d988c"}
  - {id: hall_tomb_right, mesh: meshes/tomb.obj, position: [4100, 1250, 0], color: "#9d988c"}
  - {id: fire_left, mesh: meshes/brazier.obj, position: [5800, -350, 0], color: "#f2a33c"}
  - {id: fire_right, mesh: meshes/brazier.obj, position: [5800, 350, 0], color: "#f2a33c"}

  - {id: bridge, box: {center: [6700, 0, -30], size: [1400, 220, 60]}, color: "#94704a"}

  - {id: chamber_floor, box: {center: [8500, 0, -500], size: [2200, 3000, 1000]}, color: "#7d7a73"}
  - {id: chamber_back, box: {center: [9650, 0, -250], size: [100, 3200, 1500]}, color: "#5e616b"}
  - {id: kings_tomb, mesh: meshes/tomb.obj, position: [8900, -700, 0], color: "#d4b25a"}
  - {id: queens_tomb, mesh: meshes/tomb.obj, position: [8900, 700, 0], color: "#d4b25a"}
  - {id: chamber_gate, mesh: meshes/gate.obj, position: [9300, 0, 0], color: "#c9c2b0"}

nodes:
  - {id: way_out, kind: exit_dungeon, position: [-700, 0, 88], teleport_id: 2002}   # back to where the player came in
  - id: smugglers_tunnel
    kind: exit_dungeon
    position: [9300, 0, 88]
    target: {level: harbour, position: [-17900, -1500, 88], yaw: 0}
    show_info: {leave: fade, enter: fly}
    teleport_id: 2003

reborn_areas:
  - {id: crossing, box: {center: [6700, 0, 200], size: [3400, 3000, 500]}, look_at: [9300, 0, 88]}

kill_volumes:
  - {id: pit, box: {center: [6700, 0, -700], size: [1400, 3000, 600]}, rule: 1}

actors:
  - {id: quest_log, keep: both}
  - {id: player_controller, controller: player}
  - {id: skeleton}
