"""What the checking scripts know of the sources and of the build."""
import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"


@cache
def own_includes(file: Path) -> set[Path]:
    names = re.findall(r'^#include ["<](.+)[">]', file.read_text(encoding="utf-8"), re.MULTILINE)
    bases = (ROOT, file.parent, ROOT / "runtime/include")
    return {base / name for name in names for base in bases if (base / name).is_file()}


def with_includes(files: set[Path]) -> set[Path]:
    found: set[Path] = set()
    while files:
        found |= files
        files = {included for file in files for included in own_includes(file)} - found
    return found


def compiled_sources() -> Iterator[tuple[Path, str]]:
    """Each of our source files, with the command that compiles it or its folder's unit."""
    for entry in json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8")):
        source = Path(entry["file"])
        for file in sorted(own_includes(source)) if source.parent.name == "Unity" else [source]:
            if file.is_relative_to(ROOT) and not file.is_relative_to(BUILD):
                yield file, entry["command"]
