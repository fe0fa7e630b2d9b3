#!/usr/bin/env python3
"""Times `waygate triage` beside ripgrep on a seeded play-test, which it writes and deletes again."""
import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path

from compare import PROGRAMS, Cost, measure, print_costs

LOG_BYTES = 200_000
SOURCE_LOGS = 500


def write_play_test(folder: Path, logs: int) -> None:
    """Cuts the seeded log into pieces. A line of its own makes each a different session. A tenth go in part_0."""
    whole = folder.parent / "whole.log"
    subprocess.check_call([PROGRAMS / "bench_logs", "write", whole, str(LOG_BYTES * SOURCE_LOGS)])
    with open(whole, "rb") as source:
        for number in range(logs):
            if number % SOURCE_LOGS == 0:
                source.seek(0)
            log = folder / f"part_{number * 10 // logs}" / f"pc{number}" / "Client.log"
            log.parent.mkdir(parents=True)
            head = f"LogInit: Build: ++Game+Main-CL-100\nLogInit: Computer: PC{number}\n".encode()
            log.write_bytes(head + source.read(LOG_BYTES - 400) + source.readline())
    whole.unlink()
    os.sync()  # or writing them to the disk would compete with the first program


def compare(home: Path, logs: int, runs: int) -> None:
    folder, prefixes, saved = home / "logs", home / "prefixes.txt", home / "saved.db"
    write_play_test(folder, logs)
    prefixes.write_bytes(subprocess.check_output([PROGRAMS / "bench_logs", "prefixes"]))
    triage = [str(PROGRAMS / "waygate"), "triage", "--json"]
    commands = {"waygate triage": [*triage, str(folder)],
                "rg -c -F -f": ["rg", "-c", "-F", "-f", str(prefixes), str(folder)],
                "a tenth of the logs": [*triage, str(folder / "part_0")],
                "with --save": [*triage, str(folder), "--save", str(saved)],
                "the same again": [*triage, str(folder), "--save", str(saved)],
                "the saved file alone": [*triage, str(saved)]}
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(runs):
        saved.unlink(missing_ok=True)
        for name, command in commands.items():
            costs[name].append(measure(command, home))
    report = json.loads((home / "output").read_bytes())
    print(f"{report['sessions']} sessions, {sum(each['count'] for each in report['teleports'])} teleports, "
          f"{saved.stat().st_size / 1e6:.1f} MB saved")
    print_costs(costs, "waygate triage")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--logs", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=5, help="the median is shown")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        compare(Path(folder), options.logs, options.runs)


if __name__ == "__main__":
    main()
