"""Runs clang-tidy over the build's sources, one folder at a time.

Most of clang-tidy's time goes into Qt's and the standard library's headers, so a folder's files are read as one
unit. A folder whose inputs have not changed since it last passed is skipped.
"""
import hashlib
import json
import os
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "waygate-tidy"
OWN_CODE = f"^{ROOT}/(app|editor|runtime|samples|tests)/"


@dataclass
class Unit:
    flags: set[tuple[str, ...]] = field(default_factory=set)
    sources: set[Path] = field(default_factory=set)


def portable_flags(command: str) -> set[tuple[str, ...]]:
    """The include paths and definitions; clang cannot read GCC's precompiled headers."""
    words = shlex.split(command)
    system = {(word, following) for word, following in zip(words, words[1:]) if word == "-isystem"}
    return system | {(word,) for word in words if word.startswith(("-I", "-D"))}


def units_by_folder() -> dict[Path, Unit]:
    units: dict[Path, Unit] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if not source.is_relative_to(BUILD):
            unit = units.setdefault(source.parent.relative_to(ROOT), Unit())
            unit.flags |= portable_flags(entry["command"])
            unit.sources.add(source)
    return units


def fingerprint(joined: Path, flags: list[str]) -> str:
    listing = subprocess.run(["c++", "-MM", "-MG", *flags, joined], capture_output=True, text=True).stdout
    digest = hashlib.sha256((ROOT / ".clang-tidy").read_bytes() + " ".join(flags).replace(str(ROOT), "").encode())
    for name in shlex.split(listing.replace("\\\n", " "))[1:]:
        if Path(name).is_file() and not Path(name).is_relative_to(BUILD):
            digest.update(Path(name).read_bytes())
    return digest.hexdigest()


def check(folder: Path, unit: Unit) -> bool:
    joined = BUILD / "tidy" / ("_".join(folder.parts) + ".cpp")
    joined.write_text("".join(f'#include "{source}"\n' for source in sorted(unit.sources)))
    flags = ["-std=c++20", "-fPIC", *(word for flag in sorted(unit.flags) for word in flag)]
    stamp = PASSED / fingerprint(joined, flags)
    if stamp.exists():
        return True
    started_s = time.monotonic()
    done = subprocess.run(["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
                           f"--header-filter={OWN_CODE}", joined, "--", *flags], capture_output=True, text=True)
    verdict = "clean" if done.returncode == 0 else "FAILED\n" + (done.stdout or done.stderr)
    print(f"clang-tidy {folder} ({time.monotonic() - started_s:.0f} s): {verdict}", flush=True)
    if done.returncode == 0:
        stamp.touch()
    return done.returncode == 0


def main(wanted: list[str]) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    (BUILD / "tidy").mkdir(exist_ok=True)
    units = {folder: unit for folder, unit in units_by_folder().items()
             if not wanted or any(folder.is_relative_to(name) for name in wanted)}
    if not units:
        print(f"tidy: the build has no source under {' '.join(wanted)}", file=sys.stderr)
        return 2
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(check, units.keys(), units.values()))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
