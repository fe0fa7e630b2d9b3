"""Runs clang-tidy over the build's sources.

Most of clang-tidy's time goes into Qt's and the standard library's headers, so many folders are read as one unit. A
folder whose local names clash with another's moves on to the next unit. A folder whose inputs have not changed since it
last passed is skipped.
"""
import hashlib
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from source_files import BUILD, ROOT, compiled_sources, with_includes

PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "waygate-tidy"
OWN_CODE = f"^{ROOT}/(app|editor|runtime|samples|tests)/"
AREAS = ("editor/ui/author", "editor/ui", "editor", "tests/editor/ui", "tests/editor", "tests", "runtime")


@dataclass
class Folder:
    path: Path
    flags: set[tuple[str, ...]] = field(default_factory=set)
    sources: set[Path] = field(default_factory=set)
    inputs: set[Path] = field(default_factory=set)
    precompiled_header: str = ""

    def area(self) -> str:
        return next((area for area in AREAS if self.path.is_relative_to(area)), "")

    @cached_property
    def stamp(self) -> Path:
        digest = hashlib.sha256((ROOT / ".clang-tidy").read_bytes())
        for file in sorted(self.inputs):
            digest.update(file.read_bytes())
        return PASSED / digest.hexdigest()


def portable_flags(command: str) -> set[tuple[str, ...]]:
    """The include paths and definitions; clang cannot read GCC's precompiled headers."""
    words = shlex.split(command)
    system = {(word, following) for word, following in zip(words, words[1:]) if word == "-isystem"}
    return system | {(word,) for word in words if word.startswith(("-I", "-D"))}


def built_folders() -> list[Folder]:
    folders: dict[Path, Folder] = {}
    for file, command in compiled_sources():
        folder = folders.setdefault(file.parent, Folder(file.parent.relative_to(ROOT)))
        folder.flags |= portable_flags(command)
        folder.sources.add(file)
        folder.precompiled_header = "".join(re.findall(r" -include (\S+cmake_pch.hxx)", command))
    for folder in folders.values():
        folder.inputs = with_includes(folder.sources)
    return [folders[path] for path in sorted(folders)]


def run_tidy(unit: list[Folder], *options: str, prelude: str = "") -> tuple[set[Path], str]:
    """The files with errors, and what clang-tidy said; both are empty if it passed."""
    sources = [source for folder in unit for source in sorted(folder.sources)]
    joined = BUILD / "tidy" / ("_".join(unit[0].path.parts) + ".cpp")
    joined.write_text(prelude + "".join(
        f'#define main main{number} // NOLINT\n#define LLVMFuzzerTestOneInput fuzz{number} // NOLINT\n'
        f'#include "{source}"\n#undef main\n#undef LLVMFuzzerTestOneInput\n' for number, source in enumerate(sources)))
    flags = [word for flag in sorted({flag for folder in unit for flag in folder.flags}) for word in flag]
    done = subprocess.run(["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", *options,
                           f"--header-filter={OWN_CODE}", joined, "--", "-std=c++20", "-fPIC", "-ferror-limit=0", "-w",
                           *flags], capture_output=True, text=True)
    if done.returncode == 0:
        return set(), ""
    blamed = {Path(name) for name in re.findall(r"^(/.+?):\d+:\d+: (?:fatal )?error", done.stdout, re.MULTILINE)}
    return blamed, done.stdout + done.stderr or f"exit status {done.returncode}"


def without_clashes(folders: list[Folder]) -> list[Folder]:
    """Some of the folders, at least one, that compile as one unit."""
    while len(folders) > 1:
        blamed, said = run_tidy(folders, "--checks=-*,misc-unused-alias-decls", "--warnings-as-errors=-*")
        if not said:
            break
        rest = [folder for folder in folders if not any(file.parent == ROOT / folder.path for file in blamed)]
        folders = rest if 0 < len(rest) < len(folders) else folders[:len(folders) // 2]
    return folders


def check(folders: list[Folder]) -> bool:
    clean = True
    while folders:
        started_s = time.monotonic()
        unit = without_clashes(folders)
        folders = [folder for folder in folders if folder not in unit]
        blamed, said = run_tidy(unit)
        if "clang-diagnostic-error" in said and unit[0].precompiled_header:
            # It may lean on its precompiled header, which is too slow to read for every unit.
            blamed, said = run_tidy(unit, prelude=Path(unit[0].precompiled_header).read_text(encoding="utf-8"))
        print(f"clang-tidy {' '.join(str(folder.path) for folder in unit)} ({time.monotonic() - started_s:.0f} s):",
              "FAILED\n" + said if said else "clean", flush=True)
        clean = clean and not said
        explained = blamed and blamed <= {file for folder in unit for file in folder.inputs}
        for folder in unit:
            if not said or (explained and "clang-diagnostic-error" not in said and not blamed & folder.inputs):
                folder.stamp.touch()
    return clean


def main(wanted: list[str]) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    (BUILD / "tidy").mkdir(exist_ok=True)
    folders = [folder for folder in built_folders() if not wanted or any(map(folder.path.is_relative_to, wanted))]
    if not folders:
        print(f"tidy: the build has no source under {' '.join(wanted)}", file=sys.stderr)
        return 2
    changed = [folder for folder in folders if not folder.stamp.exists()]
    areas = [[folder for folder in changed if folder.area() == area] for area in (*AREAS, "")]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(check, areas))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
