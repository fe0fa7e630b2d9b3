"""Refreshes the Chinese catalogue with lupdate, and lists everything that would reach a user in English."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

CATALOGUE = Path("resources/translations/waygate_zh_CN.ts")
SOURCE_FOLDERS = ("app", "editor", "runtime")
SOURCE_EXTENSIONS = ("cpp", "h", "def")

PLACE = re.compile(r"\{\w+\}|%L?(?:\d|n)|\[\*\]|</?(?:a|b|i|p|br|code|h\d)\b")
MNEMONIC = re.compile(r"&(?!\w+;)\w")
TEXT_ID = re.compile(r'\bText\b(?:\s+\w+)?\s*[({]\s*"([^"]+)"')

# The translation of each (context, English, comment); empty if it is unfinished.
Entries = dict[tuple[str, str, str], str]


def read(catalogue: Path) -> Entries:
    entries: Entries = {}
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            key = (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", ""))
            finished = [one for one in message.iter("translation") if "type" not in one.attrib]
            entries[key] = "".join(one.findtext("numerusform", one.text or "") for one in finished)
    return entries


def refresh(catalogue: Path, lupdate: str) -> list[str]:
    """Gives lupdate's warnings, such as of a tr() in a class without Q_OBJECT."""
    command = [lupdate, "-silent", "-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext",
               "-tr-function-alias", "QT_TRANSLATE_NOOP+=Text", "-extensions", ",".join(SOURCE_EXTENSIONS),
               "-source-language", "en", "-target-language", "zh_CN", "-I", ".", *SOURCE_FOLDERS,
               "-ts", str(catalogue)]
    output = subprocess.run(command, check=True, stderr=subprocess.PIPE, encoding="utf-8").stderr
    return [line for line in output.splitlines() if re.search(r"\.\w+:\d+:", line)]


def uncollected_texts(wanted: Entries) -> Iterator[str]:
    contexts = {context for context, _, _ in wanted}
    for file in sorted(file for folder in SOURCE_FOLDERS for file in Path(folder).rglob("*")):
        if file.suffix[1:] in SOURCE_EXTENSIONS:
            for text_id in TEXT_ID.findall(file.read_text(encoding="utf-8")):
                if text_id not in contexts:
                    yield f'{file}: lupdate cannot see {text_id}; write it as Text("id", "English")'


def shared_ids(wanted: Entries) -> Iterator[str]:
    first: dict[str, str] = {}
    for context, english, _ in wanted:
        if "." in context and first.setdefault(context, english) != english:
            yield f"{context}: one id for two texts: {first[context]!r} and {english!r}"


def translation_faults(wanted: Entries, present: Entries) -> Iterator[str]:
    for key in wanted:
        context, english, _ = key
        chinese = present.get(key)
        if chinese is None:
            yield f"{context}: missing from the catalogue: {english!r}"
        elif not chinese.strip():
            yield f"{context}: untranslated: {english!r}"
        elif set(PLACE.findall(english)) != set(PLACE.findall(chinese)):
            yield f"{context}: the places differ: {english!r} and {chinese!r}"
        elif MNEMONIC.findall(english.upper()) != MNEMONIC.findall(chinese.upper()):
            yield f"{context}: the mnemonics differ: {english!r} and {chinese!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="leave the catalogue as it is")
    parser.add_argument("--lupdate", default=shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        refreshed = Path(scratch, CATALOGUE.name) if arguments.check else CATALOGUE
        faults = refresh(refreshed, arguments.lupdate)
        wanted = read(refreshed)
    faults += [*uncollected_texts(wanted), *shared_ids(wanted), *translation_faults(wanted, read(CATALOGUE))]
    for fault in faults:
        print(fault)
    print(f"{len(wanted)} strings, {len(faults)} faults")
    if faults:
        print(f"Run scripts/translations, then fill in {CATALOGUE} with Qt Linguist or a text editor.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
