#!/usr/bin/env python3
"""Measures how well `waygate diagnose --templates` groups labelled log lines.

Each CSV file in the folder or below it is one set, with the columns Content and EventId, as Loghub's
*_structured.csv files have them. A line is right if its group holds exactly the lines that have its label.
"""
import argparse
import csv
import statistics
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

PROGRAM = Path(__file__).resolve().parents[3] / "build" / "bin" / "waygate"
HEADER = "[2026.01.01-10.00.00:000][  0]LogSample: Display: "


def groups(labels: list[str]) -> set[frozenset[int]]:
    lines: dict[str, set[int]] = defaultdict(set)
    for number, label in enumerate(labels):
        lines[label].add(number)
    return {frozenset(each) for each in lines.values()}


def templates_of(messages: list[str], program: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        log, table = Path(folder, "set.log"), Path(folder, "templates.csv")
        log.write_text("".join(f"{HEADER}{message}\n" for message in messages), encoding="utf-8")
        done = subprocess.run([program, "diagnose", log, "--templates", table], stdout=subprocess.DEVNULL, check=False)
        if done.returncode not in (0, 1):
            raise SystemExit(f"{program} failed")
        with open(table, encoding="utf-8-sig", newline="") as file:
            found = {int(row["line"]): row["template"] for row in csv.DictReader(file)}
    return [found.get(line, f"matched line {line}") for line in range(1, len(messages) + 1)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--show", action="store_true", help="list a line of each label that was grouped wrongly")
    options = parser.parse_args()
    accuracies = []
    for path in sorted(options.folder.rglob("*.csv")):
        with open(path, encoding="utf-8-sig", newline="") as file:
            rows = [row for row in csv.DictReader(file) if "Content" in row and "EventId" in row]
        if not rows:
            continue
        templates = templates_of([row["Content"] for row in rows], options.program)
        labelled, found = groups([row["EventId"] for row in rows]), groups(templates)
        accuracies.append(sum(map(len, labelled & found)) / len(rows))
        print(f"{path.stem:32} {len(rows):6} lines {len(labelled):4} labels {accuracies[-1]:.3f}")
        for lines in sorted(labelled - found, key=min) if options.show else []:
            print(f"    {len(lines):5} {rows[min(lines)]['Content'][:100]}\n          {templates[min(lines)][:100]}")
    if not accuracies:
        raise SystemExit(f"{options.folder} holds no CSV file with the columns Content and EventId")
    print(f"mean of {len(accuracies)} sets: {statistics.mean(accuracies):.3f}")


if __name__ == "__main__":
    main()
