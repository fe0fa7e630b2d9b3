// The trained network and trees. docs/learn_model.md says how they are made.
import * as fs from "fs";
import {remembered} from "../code/evaluator";

/** A leaf's value, or a column, a threshold, and the trees for values below it and for the others. */
type Tree = number|[number, number, Tree, Tree];

interface StoredModel {
    /** For each feature, one character for each hidden unit: `zeroCode` and the weight in `weightStep`s. */
    features: Record<string, string>;
    zeroCode: number;
    weightStep: number;
    hiddenBiases: number[];
    /** For each target, such as "black_opened", its bias and then a weight for each hidden unit. */
    targets: Record<string, number[]>;
    columns: string[];
    trees: Tree[];
}

/** The log odds of each target for one line. */
export type Scores = (target: string) => number;

function outdated(what: string): never {
    throw new Error(`The model does not fit ${what}, so it must be trained again.`);
}

export class Model {
    private readonly stored: StoredModel;
    private readonly features: Map<string, string>;

    constructor(file: string) {
        this.stored = JSON.parse(new TextDecoder("utf-8").decode(fs.readFileSync(file))) as StoredModel;
        this.features = new Map(Object.entries(this.stored.features));
    }

    scoresOf(features: ReadonlyMap<string, number>): Scores {
        const {hiddenBiases, zeroCode, weightStep, targets} = this.stored;
        const hidden = [...hiddenBiases];
        features.forEach((strength, feature) => {
            const weights = this.features.get(feature) ?? "";
            for (let unit = 0; unit < weights.length; ++unit) {
                hidden[unit] += strength * weightStep * (weights.charCodeAt(unit) - zeroCode);
            }
        });
        return remembered((target) => {
            const weights = targets[target] ?? outdated(target);
            return hidden.reduce(
                (sum, value, unit) => sum + Math.max(0, value) * (weights[unit + 1] ?? 0), weights[0] ?? 0);
        });
    }

    /** The log odds that the trees give a row. */
    oddsOf(row: ReadonlyMap<string, number>): number {
        const values = this.stored.columns.map((column) => row.get(column) ?? outdated(column));
        let sum = 0;
        for (let tree of this.stored.trees) {
            while (typeof tree !== "number") {
                tree = (values[tree[0]] ?? 0) < tree[1] ? tree[2] : tree[3];
            }
            sum += tree;
        }
        return sum;
    }
}
