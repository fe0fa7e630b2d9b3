reasons:
  - {id: 20, name: ferry, type: scene_load, asks_for_black: true}
