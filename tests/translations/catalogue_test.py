"""Gives the catalogue's check, whose command is in the arguments, one fault of each kind and one sound string."""

import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = """
auto a = Text("a.sound", "Sound {x}");
auto b = Text("a.missing", "Missing");
auto c = Text("a.unfinished", "Unfinished");
auto d = Text("a.place", "Place {x}");
auto e = Text("a.twice", "One");
auto f = Text("a.twice", "Two");
auto g = Text("a.mnemonic", "&File");
constexpr Text h("a.hidden", "Hidden");
class Plain : public QObject { QString words(); };
QString Plain::words() { return tr("Plain"); }
"""

ENTRIES = [
    ("a.sound", "Sound {x}", "<translation>好 {x}"),
    ("a.unfinished", "Unfinished", '<translation type="unfinished">未完'),
    ("a.place", "Place {x}", "<translation>位置 {y}"),
    ("a.mnemonic", "&amp;File", "<translation>文件"),
]

EXPECTED = ["a.missing: missing", "a.unfinished: untranslated", "a.place: the places differ",
            "a.twice: one id for two texts", "a.mnemonic: the mnemonics differ", "cannot see a.hidden",
            "lacks Q_OBJECT"]

with tempfile.TemporaryDirectory() as root:
    for folder in ("app", "editor", "runtime", "resources/translations"):
        Path(root, folder).mkdir(parents=True)
    Path(root, "app/words.cpp").write_text(SOURCE, encoding="utf-8")
    contexts = "".join(f"<context><name>{name}</name><message><source>{english}</source>{chinese}</translation>"
                       "</message></context>" for name, english, chinese in ENTRIES)
    Path(root, "resources/translations/waygate_zh_CN.ts").write_text(f"<TS>{contexts}</TS>", encoding="utf-8")
    result = subprocess.run([sys.executable, *sys.argv[1:]], cwd=root, stdout=subprocess.PIPE, encoding="utf-8")

print(result.stdout)
assert result.returncode == 1
assert "a.sound" not in result.stdout
for words in EXPECTED:
    assert words in result.stdout, words
