// Reads what a log line says: its tags, its clauses and the names of its values.
import {LogLine} from "../code/log_calls";
import {Part, printedForm} from "../code/values";
import {Concept} from "../words/vocabulary";
import {has, Word, wordsOf} from "../words/wording";

export interface Quote {
    text: string;
    words: readonly Word[];
}

export function quote(text: string): Quote {
    return {text, words: wordsOf(text)};
}

export function textOf(line: LogLine): string {
    return line.parts.map((part) => (typeof part === "string" ? part : "…")).join("").trim();
}

/** The word that names the value after it: "owner" in "black on owner=". */
export function labelAtEnd(text: string): string {
    return /([\p{L}\w]+)(?:\s*=|[:：])\s*["'#]?$/u.exec(text)?.[1] ?? "";
}

const telling: Concept[] =
    ["open", "close", "begin", "finish", "send", "answer", "skip", "promote", "black", "loading", "mask"];

/** The message without its values and their labels. */
function withoutValues(parts: Part[], keys: string[]): string {
    let sentence = "";
    for (const part of parts) {
        const label = typeof part === "string" ? "" : labelAtEnd(sentence);
        const before = sentence.slice(0, sentence.lastIndexOf(label));
        // In "black on: ${tag}" the colon ends the sentence, whose last word is no label.
        const isLabel = label !== "" && /\p{L}/u.test(before) &&
            (sentence.trim().endsWith("=") || !has(wordsOf(label), ...telling, "ready", "teleport", "loadDone"));
        if (isLabel) {
            keys.push(label);
            sentence = before;
        }
        // Before a number, "try" counts and intends nothing.
        sentence = typeof part === "string" ? sentence + part : sentence.replace(/\btry\s*#?$/i, "attempt") + " ";
    }
    return sentence;
}

/** "state=on" and "->" say what happened, as a verb does. "To hide" says only what it is for. */
function inPlainWords(sentence: string): string {
    return sentence.replace(/\b(state|status|phase|step|stage|action|op|event)=(?=[a-z])/gi, "")
        .replace(/\b(visible|shown|active|enabled)=(true|1)\b/gi, "open")
        .replace(/\b(visible|shown|active|enabled)=(false|0)\b/gi, "close")
        .replace(/\bto (hide|mask|cover|conceal)\b/gi, "for")
        .replace(/\bidle ?-> ?\w+/gi, "begin")
        .replace(/\b\w+ ?-> ?idle\b/gi, "finish")
        .replace(/^\s*->/, " send ")
        .replace(/^\s*<-/, " recv ");
}

/** Terse messages say with a sign which way something goes. */
function signWord(sentence: string): string {
    const text = sentence.trim();
    return /([+>↑→]|\+1)$|^(\+|>|->|↑|→)|>>/.test(text) ? "true"
        : /([-<↓←]|-1)$|^[-<↓←]|<</.test(text)          ? "false"
                                                                : "";
}

/** What stands before a message to say whose it is: "[Teleport]", or "Teleport:". */
const tags = /^(\s*(\[[^\]]*\]|【[^】]*】))*(\s*[\w.]+(: |\s?\|| - )(?=\s*\p{L}))?/u;
const clauseEnd = /[,，;；。!！并]|\s(?:[-—]+|because|while|since|and|so|but)\s|\.\s/;

export function sentenceOf(line: LogLine): Record<"tag"|"message"|"later"|"keys"|"module", Quote> {
    const keys = line.fields.map((field) => field.key);
    const sentence = inPlainWords(withoutValues(line.parts, keys));
    const tag = tags.exec(sentence)?.[0] ?? "";
    const body = sentence.slice(tag.length);
    // A field that always has the same word, as in ["state", "open"], is part of the wording.
    const fixedWords = line.fields.filter(({key}) => !has(wordsOf(key), "owner", "reason"))
                           .map(({value}) => (value.kind === "fixed" && value.name) || (printedForm(value) ?? ""))
                           .filter((text) => has(wordsOf(text), ...telling, "veil", "seamless"));
    const [first = "", ...later] = body.split(clauseEnd);
    const valueNames = line.parts.map((part) => (typeof part === "string" ? "" : part.name));
    return {
        tag: quote(tag),
        message: {text: textOf(line), words: wordsOf([first, ...fixedWords, signWord(body)].join(" "))},
        later: quote(later.join(" ")),
        keys: quote([...keys, ...valueNames].join(" ")),
        module: quote(line.module),
    };
}
