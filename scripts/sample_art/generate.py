#!/usr/bin/env python3
"""Writes the sample project's meshes and heightmap again. The same code gives the same bytes."""
from pathlib import Path

import island
import props


def main() -> None:
    folder = Path(__file__).resolve().parents[2] / "samples/project/meshes"
    folder.mkdir(exist_ok=True)
    (folder / "island.r16").write_bytes(island.r16())
    for name, mesh in props.buildings().items():
        (folder / f"{name}.obj").write_bytes(mesh.obj())
    for name, mesh in props.wilderness().items():
        (folder / f"{name}.glb").write_bytes(mesh.glb())


if __name__ == "__main__":
    main()
