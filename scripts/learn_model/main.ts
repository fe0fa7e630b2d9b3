// Prints what train.py fits, as one JSON value on each line. It reads a Job on standard input.
import * as fs from "fs";
import {meanings, subjects} from "../../editor/learn/script/events/meanings";
import {Comparison} from "../../editor/learn/script/model/comparing";
import {featuresOf} from "../../editor/learn/script/model/features";
import {Model} from "../../editor/learn/script/model/model";
import {readWordings} from "../../tests/editor/learn/script/wordings";
import {Damage, Example, exampleOf} from "./examples";
import {clientsIn, LabelledClient} from "./labelled";
import {smallClientsOf} from "./small_clients";

interface Source {
    /** A folder of labelled clients, and a file of wordings. */
    clients: string;
    wordings: string;
    /** How much their undamaged rows count for the trees. */
    weight: number;
}

interface Job {
    sources: Source[];
    folds: number;
    /** Only the clients of these folds are printed. */
    wanted: number[];
    /** For each fold, a model that has not seen it. Without them the lines' own features are printed. */
    models: string[];
}

const whole: Damage = {
    lostEvents: 0,
    lostLines: 0,
    renamedSubjects: 0,
    hiddenWords: 0,
    otherFiles: 0,
    padding: 0
};
const damages: Damage[] = [
    whole,
    {...whole, lostEvents: 0.1, lostLines: 0.1, renamedSubjects: 0.35, hiddenWords: 0.08, padding: 0.15},
    {
        ...whole,
        lostEvents: 0.25,
        lostLines: 0.1,
        renamedSubjects: 0.1,
        hiddenWords: 0.05,
        otherFiles: 0.3,
        padding: 0.3
    },
    {...whole, lostEvents: 0.6, lostLines: 0.5},
    {...whole, lostEvents: 0.2, renamedSubjects: 0.15, hiddenWords: 0.1, otherFiles: 1},
];
/** Code that has nothing to do with the game has few words that the model knows. */
const strange: Damage = {
    ...whole,
    hiddenWords: 0.6,
    padding: 0.3
};
/** The network learns nothing from other files that are added again and again. */
const damagesForNetwork = 2;
const timesAmongOthers = 2;

/** Most rows are plainly wrong, so one of them stands for several. */
const mostOddsOfEasyRow = -4;
const easyRowsInOne = 4;

function print(value: unknown): void {
    fs.writeFileSync(1, `${JSON.stringify(value)}\n`);
}

/** Each line's features, with the targets that should score high for it. */
function printFeatures({evidence, labels}: Example, client: string, fold: number): void {
    const meant =
        labels.map(({is, unsure}) => meanings.filter(({event}) => is.includes(event) || unsure.includes(event)));
    evidence.forEach(({quotes, traits, related}, line) => {
        const targets = (meant[line] ?? []).flatMap(({event, subject, action}) => [event, subject, action, "any"]);
        const homes =
            [line, ...related.unit].flatMap((each) => meant[each] ?? []).map(({subject}) => `home:${subject}`);
        print(
            {client, fold, targets: [...targets, ...homes], features: Object.fromEntries(featuresOf(quotes, traits))});
    });
}

function printRows({evidence, labels}: Example, fold: number, model: Model, weight: number): void {
    const comparison = new Comparison(evidence, model);
    const rows = comparison.candidates.flatMap((candidate, index) => {
        const {is = [], unsure = []} = labels[candidate.line] ?? {};
        const {event, rank} = candidate.meaning;
        const right = is.includes(event);
        const standsFor = !right && comparison.scoreOf(candidate.line, event) < mostOddsOfEasyRow ? easyRowsInOne : 1;
        const counts = !unsure.includes(event) && rank !== "optional" && index % standsFor === 0;
        return counts ? [{right, weight: weight * standsFor, row: comparison.rowOf(candidate)}] : [];
    });
    if (rows[0]) {
        print({
            fold,
            columns: [...rows[0].row.keys()],
            right: rows.map((each) => each.right),
            weight: rows.map((each) => each.weight),
            rows: rows.map(({row}) => [...row.values()].map((value) => Math.round(value * 100) / 100)),
        });
    }
}

const job = JSON.parse(new TextDecoder("utf-8").decode(fs.readFileSync(0))) as Job;
const weighted = (read: (source: Source) => LabelledClient[]): Map<LabelledClient, number> =>
    new Map(job.sources.flatMap((source) => read(source).map((client) => [client, source.weight] as const)));
const clients = weighted((source) => clientsIn(source.clients));
const wordings = weighted((source) => smallClientsOf(readWordings(source.wordings), timesAmongOthers));
const hasNoEvent = ({labels}: LabelledClient):
    boolean => [...labels.values()].every((file) => [...file.values()].every(({is}) => is.length === 0));
const otherSystems = [...clients.keys()].filter(hasNoEvent);
const models = job.models.map((file) => new Model(file));
if (models.length === 0) {
    const targets = new Set(meanings.flatMap(({event, subject, action}) => [event, subject, action, "any"]));
    print({targets: [...targets, ...subjects.map((subject) => `home:${subject}`)]});
}
const folds = new Map([...clients.keys(), ...wordings.keys()].map((client, index) => [client, index % job.folds]));
for (const [client, fold] of [...folds].filter(([, each]) => job.wanted.includes(each))) {
    // The fold's model has not seen these either.
    const others = otherSystems.filter((other) => folds.get(other) === fold);
    const model = models[fold];
    const weight = clients.get(client) ?? wordings.get(client) ?? 1;
    const isWording = wordings.has(client);
    const usual = damages.slice(0, isWording ? 1 : model ? undefined : damagesForNetwork);
    [...usual, ...(otherSystems.includes(client) ? [strange] : [])].forEach((damage, index) => {
        const example = exampleOf(client, others, damage, `${client.name} ${index}`);
        if (model) {
            printRows(example, fold, model, index === 0 ? weight : 1);
        } else {
            printFeatures(example, client.name, fold);
        }
    });
}
