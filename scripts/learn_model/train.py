#!/usr/bin/python3
"""Trains the model of `waygate learn`, and writes resources/learn/model.json. See docs/learn_model.md."""
import json
import os
import shutil
import subprocess
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import joblib
import numpy
import xgboost
from sklearn.feature_extraction import DictVectorizer
from sklearn.neural_network import MLPClassifier

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
MODEL = CHECKOUT / "resources/learn/model.json"
TESTS = CHECKOUT / "tests/editor/learn"
FOLDS = 5
PROCESSES = 2
LEAST_CLIENTS_OF_FEATURE = 6
SAID_PARTS = ["message", "later", "tag", "keys"]
HIDDEN_UNITS = 64
PASSES = 24
# The shares of lines that a pass shows in one view or without spellings, and of the parts and features that it hides.
SINGLE_VIEW_SHARE, UNSPELLED_SHARE, HIDDEN_PART_SHARE, HIDDEN_FEATURE_SHARE = 0.15, 0.2, 0.15, 0.4
# A weight is stored as one printable character.
WEIGHT_STEP, MOST_STEPS, ZERO_CODE = 0.04, 45, ord("P")
LEAST_STEPS_OF_FEATURE = 2
TREES = 250
TREE_SETTINGS = {"objective": "binary:logistic", "base_score": 0.5, "max_depth": 5, "eta": 0.08, "subsample": 0.7,
                 "colsample_bytree": 0.4, "min_child_weight": 2, "tree_method": "hist", "max_bin": 64, "seed": 1}

Json = Any


def examples(work: Path, models: list[Json]) -> list[Json]:
    """What main.ts prints. The processes share the folds."""
    files = [work / f"fold{fold}.json" for fold in range(len(models))]
    for file, model in zip(files, models):
        file.write_text(json.dumps(model))

    sources = [{"clients": str(work / "clients"), "wordings": str(work / "wordings.txt"), "weight": 2},
               {"clients": str(TESTS / "clients"), "wordings": str(TESTS / "script/wordings.txt"), "weight": 6}]

    def part(first: int) -> list[Json]:
        job = {"sources": sources, "folds": FOLDS, "wanted": list(range(first, FOLDS, PROCESSES)),
               "models": list(map(str, files))}
        with (work / f"examples{first}").open("w+", encoding="utf-8") as output:
            subprocess.run(["node", work / "js/scripts/learn_model/main.js"], input=json.dumps(job).encode(),
                           stdout=output, env={**os.environ, "NODE_PATH": "/usr/share/nodejs"}, check=True)
            output.seek(0)
            return [json.loads(line) for line in output]

    with ThreadPoolExecutor() as pool:
        return [each for printed in pool.map(part, range(PROCESSES)) for each in printed]


def fit_network(table: Any, truths: Any, features: list[str], targets: list[str]) -> Json:
    """Each pass hides other features, so that the network can judge by the message alone, or by the code alone."""
    parts = numpy.array([feature.partition(":")[0] for feature in features])
    said = numpy.isin(parts, SAID_PARTS)[table.indices]
    code = ~said & (parts != "shared")[table.indices]
    unspelled = numpy.array(["#" in feature or feature.startswith("trait:") for feature in features])[table.indices]
    part_names, part_numbers = numpy.unique(parts, return_inverse=True)
    lines = table.shape[0]
    line_numbers = numpy.repeat(numpy.arange(lines), numpy.diff(table.indptr))
    dice = numpy.random.default_rng(1)
    network = MLPClassifier((HIDDEN_UNITS,), batch_size=256, learning_rate_init=0.006, alpha=0.02, random_state=1)
    states = []
    for _ in range(PASSES):
        view = dice.random(lines)[line_numbers]
        kept = numpy.where(view < SINGLE_VIEW_SHARE, said, code | (view >= 2 * SINGLE_VIEW_SHARE))
        kept &= dice.random((lines, len(part_names)))[line_numbers, part_numbers[table.indices]] >= HIDDEN_PART_SHARE
        kept &= unspelled | (dice.random(lines)[line_numbers] >= UNSPELLED_SHARE)
        kept &= dice.random(table.nnz) >= HIDDEN_FEATURE_SHARE
        shown = table.copy()
        shown.data *= kept / (1 - HIDDEN_FEATURE_SHARE)
        shown.eliminate_zeros()
        network.partial_fit(shown, truths, classes=range(len(targets)))
        states.append([layer.copy() for layer in network.coefs_ + network.intercepts_])
    # The mean of the later passes is steadier than the last.
    inputs, outputs, hidden_biases, biases = (numpy.mean(layers, axis=0, dtype=float)
                                              for layers in zip(*states[PASSES // 2:]))
    steps = numpy.round(inputs / WEIGHT_STEP).clip(-MOST_STEPS, MOST_STEPS).astype(int)
    return {"features": {feature: "".join(map(chr, row + ZERO_CODE)) for feature, row in zip(features, steps)
                         if abs(row).max() >= LEAST_STEPS_OF_FEATURE},
            "zeroCode": ZERO_CODE, "weightStep": WEIGHT_STEP, "hiddenBiases": hidden_biases.round(3).tolist(),
            "targets": dict(zip(targets, numpy.vstack([biases, outputs]).T.round(3).tolist())),
            "columns": [], "trees": []}


def fit_networks(printed: list[Json]) -> list[Json]:
    """A model without trees for each fold that is left out, and last one from all folds."""
    targets, lines = printed[0]["targets"], [each for each in printed if "features" in each]
    clients: defaultdict[str, set[str]] = defaultdict(set)
    for line in lines:
        for feature in line["features"]:
            clients[feature].add(line["client"])
    features = sorted(name for name in clients if len(clients[name]) >= LEAST_CLIENTS_OF_FEATURE)
    vectorizer = DictVectorizer(dtype=numpy.float32).fit([dict.fromkeys(features, 1)])
    table = vectorizer.transform([line["features"] for line in lines])
    truths = numpy.array([[target in line["targets"] for target in targets] for line in lines])
    folds = numpy.array([line["fold"] for line in lines])
    fits = (joblib.delayed(fit_network)(table[folds != fold], truths[folds != fold], features, targets)
            for fold in range(FOLDS + 1))
    return list(joblib.Parallel(PROCESSES)(fits))


def tree_of(node: Json) -> Json:
    if "leaf" in node:
        return round(node["leaf"], 3)
    children = {child["nodeid"]: tree_of(child) for child in node["children"]}
    # The rows were rounded to hundredths, and those in use are not.
    threshold = round(node["split_condition"] - 0.005, 3)
    return [int(node["split"][1:]), threshold, children[node["yes"]], children[node["no"]]]


def fit_trees(printed: list[Json]) -> Json:
    rows = numpy.concatenate([numpy.array(each["rows"], "float32") for each in printed])
    right, weight = (numpy.concatenate([each[key] for each in printed]) for key in ("right", "weight"))
    trees = xgboost.train(TREE_SETTINGS, xgboost.DMatrix(rows, right, weight=weight), TREES)
    return {"columns": printed[0]["columns"],
            "trees": [tree_of(json.loads(tree)) for tree in trees.get_dump(dump_format="json")]}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        shutil.unpack_archive(HERE / "corpus.tar.xz", work)
        subprocess.run(["tsc", "--project", HERE, "--outDir", work / "js"], check=True)
        *fold_models, model = fit_networks(examples(work, []))
        # The trees learn from scores of clients that the network has not seen, as they will be in use.
        model.update(fit_trees(examples(work, fold_models)))
    MODEL.write_text(json.dumps(model, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
