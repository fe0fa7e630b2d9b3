// Has the model weigh each line for the events that it may be.
import {LogLine} from "../code/log_calls";
import {lineAt} from "../code/outline";
import {Evidence} from "../evidence/evidence";
import {Candidate, Comparison} from "../model/comparing";
import {Model} from "../model/model";
import {meanings} from "./meanings";

export interface Guess extends Candidate {
    logLine: LogLine;
    facts: Evidence;
    /** Log odds. They are infinite for a line with built-in words. */
    odds: number;
}

const leastOddsOfGuess = -4;

export function placeOf({logLine: {step}}: Guess): string {
    const {file} = step.routine.unit;
    return `${file.name}:${lineAt(file, step.pos)}`;
}

/** The likeliest first. `evidence` is that of `lines`, and `known` has the events of those that need no guess. */
export function guessesOf(
    lines: LogLine[], evidence: Evidence[], known: ReadonlyMap<LogLine, string>, model: Model): Guess[] {
    const comparison = new Comparison(evidence, model);
    const guessOf = (candidate: Candidate, odds: number): Guess[] => {
        const [logLine, facts] = [lines[candidate.line], evidence[candidate.line]];
        return logLine && facts && odds >= leastOddsOfGuess ? [{...candidate, logLine, facts, odds}] : [];
    };
    // The trees have not learned the optional events.
    const oddsOf = (each: Candidate): number => each.meaning.rank === "optional"
        ? comparison.scoreOf(each.line, each.meaning.event)
        : model.oddsOf(comparison.rowOf(each));
    const certain = lines.flatMap(
        (logLine, line) => meanings.filter(({event}) => event === known.get(logLine))
                               .flatMap((meaning) => guessOf({line, meaning}, Infinity)));
    const weighed =
        comparison.candidates.flatMap((each) => guessOf(each, oddsOf(each))).filter(({logLine}) => !known.has(logLine));
    return [...certain, ...weighed.sort((a, b) => b.odds - a.odds)];
}
