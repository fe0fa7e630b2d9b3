// Reads clients whose log calls are labelled by comments: "is:" names a call's events, and "also:" those of which it is
// a second witness.
import * as fs from "fs";
import * as path from "path";
import {LogLine} from "../../editor/learn/script/code/log_calls";
import {lineAt, SourceFile} from "../../editor/learn/script/code/outline";
import {outlineFile} from "../../editor/learn/script/code/outliner";
import {listSources, readSource} from "../../editor/learn/script/code/source_files";
import {meanings, wordsForSubject} from "../../editor/learn/script/events/meanings";
import {sentenceOf} from "../../editor/learn/script/evidence/sentence";
import {has} from "../../editor/learn/script/words/wording";
import {sourceOf, Wording} from "../../tests/editor/learn/script/wordings";

export interface Label {
    is: string[];
    /** The line is neither an example of these events nor one against them. */
    unsure: string[];
}

export interface LabelledClient {
    name: string;
    files: SourceFile[];
    /** By file and line. */
    labels: Map<SourceFile, Map<number, Label>>;
}

const labelComment = /\/\/ (is|also|constant|owners):.*/;

function labelledClient(name: string, texts: [string, string][]): LabelledClient {
    const labels: LabelledClient["labels"] = new Map();
    for (const [fileName, text] of texts) {
        const rows = text.split("\n");
        const byLine = new Map<number, Label>();
        rows.forEach((row, index) => {
            const eventsAfter = (kind: RegExp): string[] => kind.exec(row)?.[1]?.trim().split(" ") ?? [];
            byLine.set(index + 1, {is: eventsAfter(/\/\/ is:([\w ]+)/), unsure: eventsAfter(/\/\/ also:([\w ]+)/)});
        });
        labels.set(outlineFile(fileName, rows.map((row) => row.replace(labelComment, "")).join("\n"), []), byLine);
    }
    return {name, files: [...labels.keys()], labels};
}

/** Each folder in `root` is one client. */
export function clientsIn(root: string): LabelledClient[] {
    return fs.readdirSync(root).sort().map(
        (name) => labelledClient(
            name, listSources([path.join(root, name)], []).map((source) => [source.name, readSource(source.path)])));
}

export function clientOf(name: string, wordings: Wording[], isCalled: boolean): LabelledClient {
    const labelOfWording = ({expected}: Wording): string => (expected === "nothing" ? "" : `// is: ${expected}`);
    return labelledClient(name, [["Client.ts", sourceOf(wordings, isCalled, labelOfWording)]]);
}

/** Where one call prints several `lines`, an event belongs to those whose words come nearest to it. */
export function labelOf(line: LogLine, lines: LogLine[], {labels}: LabelledClient): Label {
    const {file} = line.step.routine.unit;
    const label = labels.get(file)?.get(lineAt(file, line.step.pos)) ?? {is: [], unsure: []};
    const variants = lines.filter(({step}) => step === line.step);
    const fits = (event: string): boolean => {
        const {subject = "filler", action = "filler"} = meanings.find((each) => each.event === event) ?? {};
        const nearness = (variant: LogLine): number => {
            const {message, later} = sentenceOf(variant);
            const words = [...message.words, ...later.words];
            return Number(has(words, ...wordsForSubject(subject))) +
                Number(has(words, action, ...(action === "send" ? ["resend"] as const: [])));
        };
        return variants.every((variant) => nearness(variant) <= nearness(line));
    };
    const is = label.is.filter(fits);
    return is.length > 1 ? {is: [], unsure: [...is, ...label.unsure]} : {is, unsure: label.unsure};
}
