// Gives each line its likeliest event, as a choice that is sure or that is only offered.
import {LogLine} from "../code/log_calls";
import {Evidence} from "../evidence/evidence";
import {textOf} from "../evidence/sentence";
import {Model} from "../model/model";
import {Clue, Doubt, Request} from "../protocol";
import {isForeign} from "../words/names";
import {cluesOf} from "./clues";
import {decide} from "./deciding";
import {isGrounded} from "./grounding";
import {Guess, guessesOf, placeOf} from "./guesses";

/** A log line with the event that it is taken for. */
export interface Choice {
    line: LogLine;
    event: string;
    clues: Clue[];
    doubt?: Doubt;
}

/** Below these log odds, a line is offered only for an event that lacks one. */
const oddsToOfferAlways = -1;
const mostOffersPerEvent = 4;

/** A line that begins with a built-in prefix needs no guess. */
export function knownChoices(lines: LogLine[], events: Request["events"]): Choice[] {
    return lines.flatMap((line): Choice[] => {
        const text = textOf(line);
        for (const {name, prefixes} of events) {
            const prefix =
                prefixes.find((each) => text.startsWith(each) && /^($|\s*(…|\w+=))/.test(text.slice(each.length)));
            if (prefix && !isForeign(line.step.routine.unit)) {
                return [{line, event: name, clues: [{kind: "known", text: prefix}]}];
            }
        }
        return [];
    });
}

function pairingOf({meaning: {event, partner}, facts}: Guess, sure: Guess[]): Clue[] {
    const other = sure.find(
        ({meaning, line}) =>
            meaning.event === partner && meaning.partner === event && facts.related.unit.includes(line));
    return other ? [{kind: "paired", text: placeOf(other)}] : [];
}

/** `evidence` is that of `lines`. The `known` lines keep their events. */
export function choose(lines: LogLine[], evidence: Evidence[], known: Choice[], model: Model): Choice[] {
    const guesses = guessesOf(lines, evidence, new Map(known.map(({line, event}) => [line, event])), model);
    const {sure, doubts} = decide(guesses);
    const offered: Guess[] = [];
    for (const each of guesses.filter((guess) => doubts.has(guess))) {
        const isWorthIt =
            each.odds >= oddsToOfferAlways || (doubts.get(each)?.kind === "weak" && isGrounded(each, sure));
        const hasRoom = offered.filter(({meaning}) => meaning === each.meaning).length < mostOffersPerEvent;
        if (isWorthIt && hasRoom && [...sure, ...offered].every(({line}) => line !== each.line)) {
            offered.push(each);
        }
    }
    const choiceOf = (each: Guess): Choice => {
        const {meaning: {event}, logLine, facts} = each;
        const doubt = doubts.get(each);
        return {
            line: logLine,
            event,
            clues: [...cluesOf(facts, event, model), ...pairingOf(each, sure)],
            ...(doubt && {doubt})
        };
    };
    return [...known, ...[...sure.filter(({odds}) => odds < Infinity), ...offered].map(choiceOf)];
}
