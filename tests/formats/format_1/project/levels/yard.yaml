born: [-500, 0, 0]
min_z: -1500
streaming: {cell_size_cm: 1500, loading_range_cm: 2500}
geometry:
  - {id: lawn, box: {center: [0, 0, -50], size: [30000, 3000, 100], yaw: 180}, color: "#44aa55"}
  - {id: tile, mesh: meshes/tile.obj, unit_cm: 100, up: y, position: [0, 2000, 0], yaw: 15, movable: true, cullable: true}
nodes:
  - id: hatch
    kind: teleport_dungeon
    position: [200, 0, 88]
    target: {level: cellar, position: [0, 0, 88], yaw: 45}
    show_info: {leave: fade, enter: fly}
    reason: ferry
    teleport_id: 7
  - {id: far, kind: teleport_level, position: [400, 0, 88], target: {position: [12000, 0, 88]}, flow: v2}
reborn_areas:
  - {id: path, box: {center: [0, 0, 150], size: [2000, 2000, 300]}, look_at: [900, 0, 88], interval_ms: 400}
kill_volumes:
  - {id: ditch, box: {center: [0, -3000, -600], size: [4000, 2000, 300]}, rule: 1}
actors:
  - {id: score, keep: both, controller: bot, sublevel: props, level_script: true, remote: true, dormant: true, placed: true}
