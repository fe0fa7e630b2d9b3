#!/usr/bin/env python3
"""Measures `waygate learn` on clients that its model was not trained on. See docs/learn_model.md."""
import argparse
import json
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
PROGRAM = HERE.parents[2] / "build" / "bin" / "waygate"
LABEL = re.compile(r"// (is|also): ([\w ]+)")
MAIN_EVENT = re.compile(r"teleport_(started|finished)|(black|loading|seamless_mask)_(opened|closed|skipped|promoted)"
                        r"|load_done_(sent|answered)")

Line = tuple[str, int, str]


def take_labels_off(source: Path) -> dict[str, set[Line]]:
    labels: dict[str, set[Line]] = {"is": set(), "also": set()}
    for file in source.rglob("*.ts"):
        text = file.read_text(encoding="utf-8")
        for number, row in enumerate(text.split("\n"), 1):
            for kind, events in LABEL.findall(row):
                labels[kind] |= {(file.relative_to(source).as_posix(), number, event) for event in events.split()}
        file.write_text(LABEL.sub("", text), encoding="utf-8")
    return labels


def report(program: Path, *arguments: str | Path) -> Any:
    done = subprocess.run([program, *arguments, "--json"], capture_output=True, check=False)
    if done.returncode not in (0, 1):
        raise SystemExit(done.stderr.decode())
    return json.loads(done.stdout)


def measure(client: Path, program: Path, with_logs: bool) -> Counter[str]:
    source, project, log = client / "src", client / "project", client / "Client.log"
    labels = take_labels_off(source)
    subprocess.run([program, "new", project], stdout=subprocess.DEVNULL, check=True)
    sample: list[str | Path] = ["--logs", log] if with_logs else []
    rules = report(program, "learn", source, "--project", project, "--write", *sample)["learned"]["rules"]
    applied = {(rule["file"], rule["line"], rule["event"]) for rule in rules if rule["applied"]}
    witnessed = {event for _, _, event in applied & labels["also"]}
    main = [line for line in labels["is"] if MAIN_EVENT.fullmatch(line[2])]
    diagnosis = report(program, "diagnose", log, "--project", project)
    paths = [episode["mask_path"] for episode in diagnosis["episodes"] if episode["kind"] == "teleport"]
    wanted = (client / "mask_paths.txt").read_text(encoding="utf-8").split()
    return Counter({"lines": len(main), "found": sum(line in applied or line[2] in witnessed for line in main),
                    "wrong rules": len(applied - labels["is"] - labels["also"]), "teleports": len(wanted),
                    # With another number of teleports, none can be told right.
                    "right paths": sum(map(str.__eq__, paths, wanted)) if len(paths) == len(wanted) else 0,
                    "false errors": sum(finding["severity"] == "error" for finding in diagnosis["findings"])})


def row(name: str, counts: Counter[str]) -> str:
    return (f"{name:22} lines {counts['found']}/{counts['lines']} ({counts['found'] / counts['lines']:.1%}), "
            f"wrong rules {counts['wrong rules']}, mask paths {counts['right paths']}/{counts['teleports']} "
            f"({counts['right paths'] / counts['teleports']:.1%}), false errors {counts['false errors']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--logs", action="store_true", help="give each client's log as a sample")
    parser.add_argument("--whole-game", action="store_true", help="add the files of other systems to each client")
    options = parser.parse_args()
    totals: dict[str, Counter[str]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(HERE / "unseen_clients.tar.xz", scratch)
        for client in sorted(Path(scratch, "clients").glob("*/*")):
            # Twice over, they are more files than `learn` weighs.
            for copy in ("modules", "more_modules") if options.whole_game else ():
                shutil.copytree(Path(scratch, "other_systems"), client / "src" / copy)
            counts = measure(client, options.program, options.logs)
            print(row(f"{client.parent.name}/{client.name}", counts))
            totals.setdefault(client.parent.name, Counter()).update(counts)
    for name, counts in totals.items():
        print(row(f"all {name}", counts))


if __name__ == "__main__":
    main()
