#!/usr/bin/env python3
"""Times `waygate learn` on a generated client beside TypeScript's bare parse of the same files.

usage: against_parsing.py WAYGATE [FILES]
"""
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[3]
METHODS_IN_FILE = 14
RUNS = 3
SYSTEMS = "Shop Quest Camera Audio Battle Bag Mail Guild Photo Weather Farm Ship Arena Relic Cooking Tower".split()
KINDS = "Controller Model View Component Helper Item Proxy".split()
VERBS = "Open Close Start Finish Refresh Load Send Apply Build Remove".split()
NOUNS = "Panel Mask Loading Reward Target Entry Fade Route Score Slot Timer Badge".split()
WORDS = "打开 关闭 开始 完成 加载 界面 遮罩 奖励 刷新 请求 失败 数据 目标".split()

# Reads and parses each file, and keeps nothing.
BARE_PARSE = """
const ts = require("typescript"), fs = require("fs");
for (const file of fs.readFileSync(process.argv[1], "utf8").split("\\n")) {
    ts.createSourceFile(file, fs.readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
}
"""


def method(dice: random.Random, system: str, helper: str, number: int) -> str:
    name = f"{dice.choice(VERBS)}{dice.choice(NOUNS)}{number}"
    message = "".join(dice.sample(WORDS, 3)) + str(dice.randrange(10000))
    logs = f"Log.Info(ELogModule.{system}, ELogAuthor.ABC, `${{Tag}}{message}`, ['id', id], ['count', total]);"
    return f"""    /** Works out the {name} of one entry. */
    public async {name}(id: number, options?: IOptions): Promise<boolean> {{
        const entry = this.Entries.get(id) ?? {helper}.{dice.choice(VERBS)}{dice.choice(NOUNS)}{number}(id);
        if (!entry || entry.Count < {dice.randrange(100)}) {{
            return false;
        }}
        let total = 0;
        for (const item of entry.Items.filter((each) => each.Kind === options?.Kind)) {{
            total += item.Weight * {dice.randrange(100)} + ModelManager.{system}Model.Get{dice.choice(NOUNS)}(item.Id);
        }}
        {logs if number % 2 == 0 else f"this.Last{dice.choice(NOUNS)} = {{ Id: id, Total: total }};"}
        return await EventSystem.Emit(EEventName.{system}{name}, id, total);
    }}

"""


def write_client(folder: Path, files: int) -> None:
    dice = random.Random(1)
    shutil.copytree(CHECKOUT / "tests/editor/learn/clients/chinese", folder)
    names = [(dice.choice(SYSTEMS), f"{dice.choice(NOUNS)}{index}{dice.choice(KINDS)}") for index in range(files)]
    for system, rest in names:
        other = dice.choice(names)
        helper = "".join(other)
        methods = "".join(method(dice, system, helper, number) for number in range(METHODS_IN_FILE))
        (folder / system).mkdir(exist_ok=True)
        (folder / system / f"{system}{rest}.ts").write_text(
            f"import {{ {helper} }} from '../{other[0]}/{helper}';\nconst Tag = '[{system}] ';\n"
            f"export class {system}{rest} {{\n{methods}}}\n", encoding="utf-8")


def measure(command: list[str], output: Path) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of processor time, and the largest process's peak memory in MB."""
    started = time.monotonic()
    with output.open("wb") as sink:
        child = subprocess.Popen(command, stdout=sink, env={**os.environ, "NODE_PATH": "/usr/share/nodejs"})
        _, _, usage = os.wait4(child.pid, 0)
    return time.monotonic() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    waygate = sys.argv[1]
    with tempfile.TemporaryDirectory() as scratch:
        client, project, listing, output = (Path(scratch) / name for name in ("client", "project", "files", "output"))
        write_client(client, int(sys.argv[2]) if len(sys.argv) > 2 else 5000)
        sources = sorted(client.rglob("*.ts"))
        listing.write_text("\n".join(map(str, sources)))
        subprocess.run([waygate, "new", str(project)], check=True, stdout=subprocess.DEVNULL)
        commands = {"bare parse": ["node", "-e", BARE_PARSE, str(listing)],
                    "waygate learn": [waygate, "learn", str(client), "--project", str(project), "--json"]}
        runs = [{name: measure(command, output) for name, command in commands.items()} for _ in range(RUNS)]
        learned = json.loads(output.read_text(encoding="utf-8"))["learned"]
        lines = sum(source.read_bytes().count(b"\n") for source in sources)
    applied = sum(rule["applied"] for rule in learned["rules"])
    print(f"{len(sources)} files, {lines} lines, {learned['log_calls']} log calls, {applied} rules applied")
    medians = {name: [statistics.median(run[name][part] for run in runs) for part in range(3)] for name in commands}
    for name, (clock, processor, peak) in medians.items():
        print(f"{name:14} {clock:6.2f} s, {processor:6.2f} s of processor time, {peak:5.0f} MB")
    print(f"ratio: {medians['waygate learn'][0] / medians['bare parse'][0]:.2f}")


if __name__ == "__main__":
    main()
