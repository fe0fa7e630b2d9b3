"""Compiles each source file on its own, so that a folder's unit hides no missing include.

Only the syntax is checked. A file whose inputs have not changed since it last passed is skipped.
"""
import hashlib
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from source_files import compiled_sources, with_includes

PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "waygate-alone"


def compiles(source: tuple[Path, str]) -> bool:
    file, command = source
    stamp = PASSED / hashlib.sha256(b"".join(each.read_bytes() for each in sorted(with_includes({file})))).hexdigest()
    if stamp.exists():
        return True
    words = shlex.split(command)
    done = subprocess.run([*words[:words.index("-o")], "-fsyntax-only", file], capture_output=True, text=True)
    if done.returncode == 0:
        stamp.touch()
    print(done.stderr, end="", file=sys.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(compiles, compiled_sources()))
    print(f"{results.count(True)} of {len(results)} files compile alone")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
