"""Fails if an include crosses to a folder that is not linked, or if a link points the wrong way.

Every target sees the whole tree, so the compiler accepts any include, and the linker misses those that need no symbol.
"""
import graphlib
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from source_files import ROOT, own_includes

# A folder may use only its own layer and those before it. The longest match decides.
LAYERS = [["runtime"], ["editor"], ["editor/viewport", "editor/ui"], ["app/gui"]]
TARGET = re.compile(r"^waygate_(?:library|executable)\(([\w-]+)([^)]*)\)", re.MULTILINE)


@dataclass
class Target:
    folder: Path
    public: set[str]
    private: set[str]
    uses_widgets: bool


def read_targets() -> dict[str, Target]:
    targets = {}
    for file in sorted(file for top in ("runtime", "editor", "app") for file in (ROOT / top).rglob("CMakeLists.txt")):
        for name, words in TARGET.findall(file.read_text(encoding="utf-8")):
            public, _, private = words.partition("PRIVATE")
            links = [set(re.findall(r"waygate_(\w+)", part)) for part in (public, private)]
            uses_widgets = bool(re.search(r"Qt6::(Widgets|Gui)|HEADERS widgets", words))
            targets[name] = Target(file.parent.relative_to(ROOT), links[0], links[1], uses_widgets)
    return targets


def layer_of(folder: Path) -> int:
    """The command line counts as `editor`, which has no widgets."""
    matches = [(len(top), layer) for layer, tops in enumerate(LAYERS) for top in tops if folder.is_relative_to(top)]
    return max(matches, default=(0, 1))[1]


def reached_through(names: set[str], targets: dict[str, Target]) -> set[Path]:
    known = [targets[name] for name in names if name in targets]
    return {folder for target in known for folder in (target.folder, *reached_through(target.public, targets))}


def faults_of(target: Target, targets: dict[str, Target]) -> Iterator[str]:
    if target.uses_widgets and layer_of(target.folder) < 2:
        yield f"{target.folder}: only the window's layer may use widgets"
    for folder in reached_through(target.public | target.private, targets):
        if layer_of(folder) > layer_of(target.folder):
            yield f"{target.folder}: it links {folder}, which is in a later layer"
    for pattern, links in (("*.h", target.public), ("*.cpp", target.public | target.private)):
        links = links | target.private if target.folder.is_relative_to("app") else links
        allowed = {target.folder, *reached_through(links, targets)}
        for file in sorted((ROOT / target.folder).glob(pattern)):
            for included in sorted(each.relative_to(ROOT) for each in own_includes(file)):
                if included.parent not in allowed:
                    yield f"{file.relative_to(ROOT)}: it includes {included}, whose target is not linked"


def main() -> int:
    targets = read_targets()
    graphlib.TopologicalSorter({name: target.public | target.private for name, target in targets.items()}).prepare()
    faults = [fault for target in targets.values() for fault in faults_of(target, targets)]
    print(*faults, f"{len(targets)} folders, {len(faults)} faults of layering", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
