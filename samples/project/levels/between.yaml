# The small map between the two hops of a seamless travel. It holds no gameplay.
born: [0, 0, 0]

geometry:
  - {id: dais, box: {center: [0, 0, -50], size: [3200, 3200, 100]}, color: "#39415c"}
  - {id: step, box: {center: [0, 0, -150], size: [3600, 3600, 100], yaw: 45}, color: "#2b3148"}
  - {id: stones, mesh: meshes/standing_stones.obj, color: "#8fa3d9"}
