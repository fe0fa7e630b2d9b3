#!/usr/bin/env python3
"""Times `waygate check --against` beside a plain `waygate check`, for several kinds of change.

usage: against_plain_check.py WAYGATE
"""
import array
import json
import math
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable

SIDE = 709  # samples, a metre apart: a million triangles
NODES = 2500
Level = dict[str, Any]


def height_cm(x: float, y: float) -> float:
    return 1500 * math.sin(x / 3100) * math.cos(y / 3700) + 90 * math.sin(x / 410 + y / 530)


def big_level() -> Level:
    dice = random.Random(1)

    def anywhere() -> list[int]:
        x, y = dice.randrange(SIDE * 100 - 100), dice.randrange(SIDE * 100 - 100)
        return [x, y, round(height_cm(x, y)) + 88]

    return {"born": [500, 500, height_cm(500, 500)],
            "geometry": [{"id": "terrain", "heightmap": "terrain.r16"}],
            "nodes": [{"id": f"node_{n}", "kind": "teleport_level", "position": anywhere(),
                       "reason": "quest" if n % 2 else "portal", "target": {"position": anywhere()}}
                      for n in range(NODES)],
            "reborn_areas": [{"id": f"area_{n}", "box": {"center": anywhere(), "size": [1200, 1200, 600]}}
                             for n in range(NODES)]}


def write_project(folder: Path) -> None:
    (folder / "levels").mkdir(parents=True)
    samples = (round(32768 + height_cm(x * 100, y * 100) * 1.28) for y in range(SIDE) for x in range(SIDE))
    (folder / "terrain.r16").write_bytes(array.array("H", samples).tobytes())
    (folder / "waygate.yaml").write_text("format: 1\nname: Scale\n")
    (folder / "levels/big.yaml").write_text(json.dumps(big_level()))


def edit_level(folder: Path, edit: Callable[[Level], None]) -> None:
    level = big_level()
    edit(level)
    (folder / "levels/big.yaml").write_text(json.dumps(level))


def move_a_target(folder: Path) -> None:
    def edit(level: Level) -> None:
        level["nodes"][7]["target"]["position"] = [-9000, 0, 88]

    edit_level(folder, edit)


def change_a_constant(folder: Path) -> None:
    (folder / "constants.yaml").write_text("masks: {promote_distance_m: 500}\n")


def change_much(folder: Path) -> None:
    def edit(level: Level) -> None:
        for node in level["nodes"][:100]:
            node["show_info"] = {"leave": "fade"}
        level["reborn_areas"][0]["box"]["size"] = [900, 900, 600]

    edit_level(folder, edit)
    (folder / "constants.yaml").write_text("masks: {promote_distance_m: 500}\nload_done: {window_ms: 90000}\n")


def dig_a_pit(folder: Path) -> None:
    with (folder / "terrain.r16").open("r+b") as terrain:
        terrain.seek(SIDE * SIDE // 2 * 2)
        terrain.write(bytes(2))


def timed(command: list[Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    done = subprocess.run([*command, "--json"], capture_output=True, text=True)
    seconds = time.perf_counter() - start
    assert done.returncode in (0, 1), done.stderr
    return seconds, json.loads(done.stdout)


def main() -> None:
    waygate = sys.argv[1]
    with tempfile.TemporaryDirectory() as scratch:
        old = Path(scratch, "old")
        write_project(old)
        for change in (move_a_target, change_a_constant, change_much, dig_a_pit):
            now = Path(scratch, change.__name__)
            shutil.copytree(old, now)
            change(now)
            rounds = [(timed([waygate, "check", now]), timed([waygate, "check", now, "--against", old]))
                      for _ in range(3)]
            plain, against = (min(pair[side][0] for pair in rounds) for side in (0, 1))
            changes = rounds[0][1][1]["changes"]
            print(f"{change.__name__:18} {against:.2f} s, plain {plain:.2f} s: {against / plain:.2f} times; "
                  f"{len(changes)} nodes changed, {sum(one['cause'] is not None for one in changes)} with a cause")


if __name__ == "__main__":
    main()
