# Frozen: every later version must open this project whole. Never edit it; add a folder for a new format.
format: 1
name: 格式一
transition_level: cellar
default_level: yard
reborn_rules:
  - {id: 1, location: server}
unreal_classes:
  - {class: BP_Gate_C, becomes: teleport_level, marker_component: Exit}
