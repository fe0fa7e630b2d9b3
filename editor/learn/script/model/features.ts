// Turns a line's evidence into the named features that the model has weights for.
import {Evidence, Part, Quotes} from "../evidence/evidence";
import {Word} from "../words/wording";

/** A part that stands far from the line needs more examples before it counts. */
const strengths: Record<Part, number> = {
    message: 1,
    later: 0.6,
    tag: 0.7,
    keys: 0.4,
    module: 0.4,
    function: 0.9,
    class: 0.7,
    file: 0.4,
    beside: 0.5,
    before: 0.3,
    after: 0.3,
    body: 0.25,
    condition: 0.5,
    guards: 0.25,
    host: 0.4,
    comment: 0.3,
    classComment: 0.3,
    caller: 0.35,
    callerClass: 0.3,
    farCaller: 0.2,
    siblings: 0.15,
    members: 0.15,
};

/** A word that is learned in one of these parts is of use in the others too. */
const sharingParts: readonly Part[] = ["message", "later", "tag", "function", "class"];
const sharedStrength = 0.4;
const traitStrength = 0.8;
/** The words of a long part count less each, and those of a huge class no more together than a few dozen. */
const usualTokens = 8;
const mostTokens = 80;

function conceptTokens({concepts}: Word): string[] {
    return concepts.length > 0 ? concepts.map((concept) => `#${concept}`) : ["#?"];
}

/** English stems, and each Chinese character alone and with the next. */
export function spellingsOf(words: readonly Word[]): string[] {
    const tokens: string[] = [];
    let last = "";
    for (const {text} of words) {
        for (const character of text >= "\u3400" ? text : "") {
            tokens.push(character, ...(last ? [last + character] : []));
            last = character;
        }
        if (text < "\u3400") {
            tokens.push(...text.split("_").map((each) => each.replace(/(?<=...)(ing|ed|es|s|e)$/, "")));
            last = "";
        }
    }
    return tokens;
}

/** "Loading closed" and "closed after loading" differ only in their order. */
function orderTokens(words: readonly Word[]): string[] {
    const ideas = words.map((word) => conceptTokens(word)[0]).filter((idea) => idea !== "#filler");
    return [...ideas, "$"].map((idea, index) => `${ideas[index - 1] ?? "^"}${idea ?? ""}`);
}

export function featuresOf(quotes: Quotes, traits: Evidence["traits"] = {}): Map<string, number> {
    const features = new Map<string, number>();
    for (const part of Object.keys(quotes) as Part[]) {
        const words = quotes[part]?.words ?? [];
        const tokens = new Set([...spellingsOf(words), ...words.flatMap(conceptTokens)]);
        const strength =
            strengths[part] * Math.min(1, (usualTokens / tokens.size) ** 0.25) * Math.min(1, mostTokens / tokens.size);
        for (const token of [...tokens, ...(part === "message" ? orderTokens(words) : [])]) {
            features.set(`${part}:${token}`, strength);
            if (sharingParts.includes(part)) {
                features.set(`shared:${token}`, sharedStrength);
            }
        }
    }
    Object.keys(traits)
        .filter((name) => traits[name] === true)
        .forEach((name) => features.set(`trait:${name}`, traitStrength));
    return features;
}

/** The features of the message alone and of the code alone show the trees whether the two agree. */
export function viewsOf(all: ReadonlyMap<string, number>): Record<"all"|"said"|"code", ReadonlyMap<string, number>> {
    const only = (kept: (feature: string) => boolean): Map<string, number> =>
        new Map([...all].filter(([feature]) => kept(feature)));
    const isSaid = (feature: string): boolean => /^(message|later|tag|keys):/.test(feature);
    return {all, said: only(isSaid), code: only((feature) => !isSaid(feature) && !feature.startsWith("shared:"))};
}
