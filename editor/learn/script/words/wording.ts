// Splits names and messages into words, and tells what each stands for.
import {addTo} from "../code/evaluator";
import {Concept, vocabulary} from "./vocabulary";

export interface Word {
    text: string;
    /** Empty if the word is not known. */
    concepts: readonly Concept[];
}

const lexicon = new Map<string, Concept[]>();
const remembered = new Map<string, Word[]>();
for (const concept of Object.keys(vocabulary) as Concept[]) {
    vocabulary[concept].split(/\s+/).forEach((word) => addTo(lexicon, word, concept));
}

const mostPhraseWords = 3;
const mostChineseCharacters = 9;
/** These say what happened only at a sentence's end: "black on", but not "on teleport". */
const lastWords = new Map<string, Concept[]>([
    ["on", ["open"]],
    ["up", ["open"]],
    ["off", ["close"]],
    ["down", ["close"]],
    ["in", ["plus"]],
    ["out", ["minus"]],
]);

const knownStems = new Map<string, string[]>();

function stemsOf(word: string): string[] {
    let stems = knownStems.get(word);
    if (!stems) {
        const stem = word.replace(/(ing|ed|es|s)$/, "");
        stems = stem === word || stem.length < 2
            ? [word]
            : [word, word.slice(0, -1), word.replace(/ie[sd]$/, "y"), stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")];
        knownStems.set(word, stems);
    }
    return stems;
}

const phraseOpeners = new Set(Object.values(vocabulary).join(" ").match(/\b[a-z]+(?=_)/g));

function addChinese(run: string, words: Word[]): void {
    let unknown = "";
    for (let at = 0; at < run.length;) {
        let length = Math.min(mostChineseCharacters, run.length - at);
        while (length > 0 && !lexicon.has(run.substr(at, length))) {
            --length;
        }
        // A known character after an unknown one is more likely the second half of an unknown word.
        const concepts = length === 1 && unknown.length === 1 ? undefined : lexicon.get(run.substr(at, length));
        unknown += concepts ? "" : run.charAt(at);
        at += concepts ? length : 1;
        if (unknown && (concepts || unknown.length === 2 || at === run.length)) {
            words.push({text: unknown, concepts: []});
            unknown = "";
        }
        if (concepts) {
            words.push({text: run.slice(at - length, at), concepts});
        }
    }
}

function phraseAt(tokens: string[], at: number): [Word, number] {
    const token = tokens[at] ?? "";
    const stems = stemsOf(token);
    const longest = stems.some((stem) => phraseOpeners.has(stem)) ? Math.min(mostPhraseWords, tokens.length - at) : 1;
    for (let length = longest; length > 0; --length) {
        const rest = length > 1 ? `_${tokens.slice(at + 1, at + length).join("_")}` : "";
        for (const form of rest ? [...stems.map((stem) => stem + rest), ...stemsOf(token + rest)] : stems) {
            const concepts = lexicon.get(form);
            if (concepts) {
                return [{text: token + rest, concepts}, length];
            }
        }
    }
    // Numbers and short codes say nothing either way.
    return [{text: token, concepts: token.length <= 3 || !/[aeiouy]/.test(token) ? ["filler"] : []}, 1];
}

export function wordsOf(text: string): Word[] {
    let words = remembered.get(text);
    if (words) {
        return words;
    }
    words = [];
    const tokens = (text.replace(/C2S|c2s/g, "Send")
                        .replace(/S2C|s2c/g, "Recv")
                        .match(/[\u3400-\u9fff]+|[vV][0-2]|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ??
                    []).map((each) => each.toLowerCase());
    for (let at = 0; at < tokens.length;) {
        const token = tokens[at] ?? "";
        const closing = at === tokens.length - 1 ? lastWords.get(token) : undefined;
        const [word, length] = token >= "\u3400" ? [undefined, 1]
            : closing                            ? [{text: token, concepts: closing}, 1]
                                                 : phraseAt(tokens, at);
        if (word) {
            words.push(word);
        } else {
            addChinese(token, words);
        }
        at += length;
    }
    if (has(words, "seamless")) {
        const isCover = (word: Word): boolean => word.concepts.includes("veil") || word.concepts.includes("curtain");
        words = words.map((word) => (isCover(word) ? {text: word.text, concepts: ["mask"]} : word));
    }
    if (has(words, "curtain")) {
        // A curtain that is up, or closed, may hide the screen or show it.
        const eitherWay = (word: Word): boolean =>
            /^(up|down|rais|lower|drop|draw|fall|fell|open|clos|shut$|升起|落下|拉|放下)/.test(word.text);
        words = words.map((word) => (eitherWay(word) ? {text: word.text, concepts: ["plus", "minus"]} : word));
    }
    remembered.set(text, words);
    return words;
}

export function has(words: readonly Word[], ...concepts: readonly Concept[]): boolean {
    for (const word of words) {
        for (const concept of word.concepts) {
            if (concepts.includes(concept)) {
                return true;
            }
        }
    }
    return false;
}
