// The model has seen only games, so in other code it may be sure of anything. This check does not depend on it.
import {Concept} from "../words/vocabulary";
import {has} from "../words/wording";
import {Guess} from "./guesses";
import {wordsForSubject} from "./meanings";

/** Lines in words of their own count as a teleport system if so many of its main events hang together. */
const leastEventsOfSystem = 6;
const leastNamedEventsOfSystem = 3;

const otherSubjects: Partial<Record<string, Concept[]>> = {
    loading_promoted: ["loading", "mask"],
    stall_alarm: ["teleport"]
};

function namesSubject({meaning, facts: {quotes}}: Guess): boolean {
    const subjects = [meaning.subject, ...(otherSubjects[meaning.event] ?? [])];
    return [quotes.message, quotes.tag, quotes.later, quotes.function, quotes.class, quotes.file].some(
        (quote) => has(quote?.words ?? [], ...subjects.flatMap(wordsForSubject)));
}

function areTied(one: Guess, other: Guess): boolean {
    return one.facts.steps.has(other.facts.file) || other.facts.steps.has(one.facts.file);
}

/** Whether the line names its subject, or is tied to a teleport system among the `sure` lines. */
export function isGrounded(guess: Guess, sure: Guess[]): boolean {
    const main = sure.filter(({meaning}) => meaning.rank === "main");
    const centresSystem = (centre: Guess): boolean =>
        new Set(main.filter((other) => areTied(centre, other)).map(({meaning}) => meaning)).size >= leastEventsOfSystem;
    const system = main.filter((each) => main.some((centre) => areTied(centre, each) && centresSystem(centre)));
    return namesSubject(guess) || system.some((other) => areTied(guess, other)) ||
        // Parts that nothing is seen to call belong together if several of them name their subjects.
        (system.length === 0 &&
         new Set(main.filter(namesSubject).map(({meaning}) => meaning)).size >= leastNamedEventsOfSystem);
}
