rules:
  - event: black_opened
    prefixes: ["Curtain down"]
    fields: {owner: by}
    owners: {Warp: teleport}
