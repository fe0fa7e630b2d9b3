// Makes training examples from labelled clients. Each client is also used with words hidden, as if it had its own, with
// lines left out, and among the files of other systems.
import {Client} from "../../editor/learn/script/code/client";
import {LogLine} from "../../editor/learn/script/code/log_calls";
import {subjects, wordsForSubject} from "../../editor/learn/script/events/meanings";
import {variantsOf} from "../../editor/learn/script/events/variants";
import {Evidence, EvidenceFinder, Part} from "../../editor/learn/script/evidence/evidence";
import {has, Word, wordsOf} from "../../editor/learn/script/words/wording";
import {Random} from "./random";
import {Label, LabelledClient, labelOf} from "./labelled";

export interface Example {
    lines: LogLine[];
    evidence: Evidence[];
    labels: Label[];
}

export interface Damage {
    /** The chances that an event loses its lines, and that any other line is left out. */
    lostEvents: number;
    lostLines: number;
    /** The chances that all words for a subject are hidden, and that any one word is. */
    renamedSubjects: number;
    hiddenWords: number;
    /** The share of other systems' files that are added. */
    otherFiles: number;
    /** The chance that a part of the code around a line gets the words of another system, as in a large class. */
    padding: number;
}

const mostPaddingWords = 400;
const paddedParts: Part[] = ["before", "after", "body", "guards", "caller", "farCaller", "siblings", "members"];

function withHiddenWords(evidence: Evidence[], owner: string, damage: Damage, random: Random): Evidence[] {
    const renamed = subjects.filter(() => random.next() < damage.renamedSubjects).flatMap(wordsForSubject);
    const shown = new Map<string, Word>();
    const show = (word: Word): Word => {
        const hides = (): boolean =>
            has([word], ...renamed) || (random.next() < damage.hiddenWords && !has([word], "filler"));
        // The owner's name keeps the new word from being learned.
        const found = shown.get(word.text) ?? (hides() ? {text: `?${owner}${shown.size}`, concepts: []} : word);
        shown.set(word.text, found);
        return found.text === word.text ? word : found;
    };
    return evidence.map(({quotes, ...rest}) => ({
                            ...rest,
                            quotes: Object.fromEntries(
                                (Object.keys(quotes) as Part[]).map((part) => [part, {
                                                                        text: quotes[part]?.text ?? "",
                                                                        words: quotes[part]?.words.map(show) ?? []
                                                                    }])),
                        }));
}

function withPadding(evidence: Evidence[], texts: string[], damage: Damage, random: Random): Evidence[] {
    const someWords = (): Word[] => wordsOf(texts[Math.floor(random.next() * texts.length)] ?? "");
    return evidence.map(({quotes, ...rest}) => {
        const padded = {...quotes};
        for (const part of paddedParts.filter(() => damage.padding > 0 && random.next() < damage.padding)) {
            const added =
                [someWords(), someWords(), someWords()].flat().slice(0, mostPaddingWords * random.next() ** 2);
            padded[part] = {text: "", words: [...(quotes[part]?.words ?? []), ...added]};
        }
        return {...rest, quotes: padded};
    });
}

export function exampleOf(labelled: LabelledClient, others: LabelledClient[], damage: Damage, seed: string): Example {
    const random = new Random(seed);
    const added = others.filter((other) => other !== labelled)
                      .flatMap(({files}) => files)
                      .filter(() => random.next() < damage.otherFiles);
    const files = [...labelled.files, ...added];
    const client = new Client(files);
    const all = client.calls.lines.flatMap((line) => variantsOf(line, client.passed));
    const labels = new Map(all.map((line) => [line, labelOf(line, all, labelled)]));
    const lost =
        [...new Set([...labels.values()].flatMap(({is}) => is))].filter(() => random.next() < damage.lostEvents);
    const kept = [...labels].filter(
        ([, {is}]) => is.length > 0 ? !is.every((event) => lost.includes(event)) : random.next() >= damage.lostLines);
    const lines = kept.map(([line]) => line);
    const texts = others.flatMap((other) => other.files).map(({text}) => text);
    const evidence = withPadding(new EvidenceFinder(client, new Set(files), lines).evidence(), texts, damage, random);
    return {
        lines,
        evidence: withHiddenWords(evidence, labelled.name, damage, random),
        labels: kept.map(([, label]) => label)
    };
}
