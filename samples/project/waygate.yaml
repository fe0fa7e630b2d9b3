format: 1
name: Gull Island
transition_level: between
default_level: harbour
reborn_rules:
  - {id: 1, location: server}   # the crypt's pit; the sea uses rule 0, the recorded point
