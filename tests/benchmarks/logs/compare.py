#!/usr/bin/env python3
"""Times `waygate diagnose` beside wc, ripgrep and lnav on a seeded log, which it writes and deletes again."""
import argparse
import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAMS = HERE.parents[2] / "build" / "bin"


@dataclass
class Cost:
    wall_s: float
    cpu_s: float
    peak_mb: float


def measure(command: list[str], home: Path) -> Cost:
    start = time.perf_counter()
    # GNU grep and ripgrep take short cuts when their output is /dev/null.
    with open(home / "output", "wb") as output:
        child = subprocess.Popen(command, stdout=output, env={**os.environ, "HOME": str(home)})
        _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise SystemExit(f"{command[0]} failed")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def print_costs(costs: dict[str, list[Cost]], own_name: str) -> None:
    ours = statistics.median(cost.wall_s for cost in costs[own_name])
    print(f"{'':24} {'wall s':>8} {'CPU s':>8} {'peak MB':>8} {'waygate / it':>13}")
    for name, measured in costs.items():
        wall = statistics.median(cost.wall_s for cost in measured)
        cpu = statistics.median(cost.cpu_s for cost in measured)
        print(f"{name:24} {wall:8.3f} {cpu:8.3f} {max(cost.peak_mb for cost in measured):8.0f} {ours / wall:13.3f}")


def compare(log: Path, home: Path, runs: int, peers: list[str]) -> None:
    prefixes = home / "prefixes.txt"
    prefixes.write_bytes(subprocess.check_output([PROGRAMS / "bench_logs", "prefixes"]))
    formats = home / "formats" / "unreal"
    formats.mkdir(parents=True)
    (formats / "unreal.json").write_bytes((HERE / "lnav_format.json").read_bytes())
    known = {
        "wc": ["wc", "-l"],
        "rg": ["rg", "-c", "-F", "-f", str(prefixes)],
        "lnav": ["lnav", "-n", "-I", str(home),
                 "-c", ";SELECT max(log_line) FROM unreal_client_log WHERE log_line < 9"],
    }
    commands = {"waygate diagnose": [str(PROGRAMS / "waygate"), "diagnose"],
                "waygate diagnose --json": [str(PROGRAMS / "waygate"), "diagnose", "--json"],
                **{peer: known[peer] for peer in peers}}
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for run in range(runs):
        for name, command in commands.items():
            if name != "lnav" or run == 0:
                costs[name].append(measure([*command, str(log)], home))
    print_costs(costs, "waygate diagnose")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gigabytes", type=float, default=1)
    parser.add_argument("--runs", type=int, default=5, help="the median is shown; lnav runs once")
    parser.add_argument("--peers", nargs="*", default=["wc", "rg", "lnav"], choices=["wc", "rg", "lnav"])
    parser.add_argument("--steps", action="store_true", help="also time the editor's steps")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "Client.log"
        subprocess.check_call([PROGRAMS / "bench_logs", "write", log, str(int(options.gigabytes * 1e9))])
        os.sync()  # or writing it to the disk would compete with the first program
        print(f"{log.stat().st_size} bytes, {int(subprocess.check_output(['wc', '-l', log]).split()[0])} lines")
        compare(log, Path(folder), options.runs, options.peers)
        if options.steps:
            subprocess.check_call([PROGRAMS / "bench_logs", "steps", log])


if __name__ == "__main__":
    main()
