// Tells which parts of a line's evidence spoke most for its event.
import {Evidence, Part, Quotes} from "../evidence/evidence";
import {featuresOf} from "../model/features";
import {Model} from "../model/model";
import {Clue, ClueKind} from "../protocol";

const shownParts: [Part, ClueKind][] = [
    ["function", "function"],
    ["class", "class"],
    ["condition", "condition"],
    ["beside", "beside"],
    ["host", "beside"],
    ["comment", "comment"],
    ["callerClass", "reached"],
];

const leastOddsOfClue = 0.25;
const mostClueCharacters = 120;

export function cluesOf({quotes}: Evidence, event: string, model: Model): Clue[] {
    const oddsOf = (some: Quotes): number => model.scoresOf(featuresOf(some))(event);
    const clues: Clue[] = [{kind: "message", text: quotes.message?.text ?? ""}];
    for (const [part, kind] of shownParts) {
        const text = quotes[part]?.text ?? "";
        if (oddsOf({[part]: quotes[part]}) - oddsOf({}) >= leastOddsOfClue &&
            clues.every((clue) => clue.kind !== kind)) {
            clues.push({kind, text: text.length > mostClueCharacters ? `${text.slice(0, mostClueCharacters)}…` : text});
        }
    }
    return clues;
}
