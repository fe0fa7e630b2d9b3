accepted:
  - {code: no_way_out, level: crypt, object: crypt, why: 结局}
  - code: probe_gives_up
    why: The demo build lets go after 20 tries.
