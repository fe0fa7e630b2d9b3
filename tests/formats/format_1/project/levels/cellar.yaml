born: [0, 0, 0]
geometry:
  - {id: floor, box: {center: [0, 0, -50], size: [2000, 2000, 100]}}
nodes:
  - {id: stairs, kind: exit_dungeon, position: [300, 0, 88]}
