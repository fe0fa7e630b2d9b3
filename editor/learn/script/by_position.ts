// Finds an event's line by where it stands, when its words are the client's own.
import {Choice, choiceOf, confirm, textOf} from "./choice";
import {LogLine} from "./log_calls";
import {meanings} from "./meanings";
import {Roles} from "./roles";
import {Setting} from "./setting";
import {Concept} from "./vocabulary";
import {has, Word, wordsOf} from "./wording";

export type Settings = ReadonlyMap<LogLine, Setting>;

/** Whether each known word of the line's first clause is one that the event's line may have. */
function saysNothingElse({tags, clauses}: Setting, event: string): boolean {
    const meaning = meanings.find((each) => each.event === event);
    const fits = (word: Word): boolean => word.concepts.length === 0 ||
        (meaning !== undefined &&
         has([word], meaning.subject, ...(meaning.weakSubjects ?? []), ...meaning.actions,
             ...(meaning.weakActions ?? []), "teleport", "filler", "manner", "reason", "net", "view", "owner",
             "version"));
    return [...tags, ...(clauses[0]?.words ?? [])].every(fits);
}

function paired(one: Choice, other: Choice): Choice[] {
    confirm(one, other);
    confirm(other, one);
    return [one, other];
}

/** A teleport's function whose first and last lines name the same teleport logs its start and its end. */
export function startAndEnd(settings: Settings, roles: Roles, sure: Choice[]): Choice[] {
    const usual = [...settings].filter(
        ([{step}, {level, onMainPath}]) => level === "info" && onMainPath && roles.isTeleport(step.routine.unit));
    for (const routine of new Set(usual.map(([line]) => line.step.routine))) {
        const own = usual.filter(([line]) => line.step.routine === routine).sort(([a], [b]) => a.step.pos - b.step.pos);
        const [first, last] = [own[0], own[own.length - 1]];
        if (!first || !last || first === last) {
            continue;
        }
        const ends = [[...first, "teleport_started"], [...last, "teleport_finished"]] as const;
        const isSure = ([line, , event]: typeof ends[number]): boolean =>
            sure.some((each) => each.line === line && each.fit.meaning.event === event);
        const sameKey = first[0].fields.some(({key}) => key === last[0].fields[0]?.key);
        const named = ends.every(([line]) => has(wordsOf(textOf(line)), "teleport", "journey"));
        const anchored = sure.length > 0 ? ends.some(isSure) : last[1].timed && roles.raisesCover(routine);
        if (anchored && (sameKey || named) && ends.every((end) => isSure(end) || saysNothingElse(end[1], end[2]))) {
            return paired(choiceOf(first[0], ends[0][2]), choiceOf(last[0], ends[1][2]));
        }
    }
    return [];
}

/** In a class that is about one thing alone, the only other line that names it is the other half of a pair. */
export function otherHalf(
    sure: Choice, event: string, settings: Settings, isFree: (line: LogLine) => boolean): Choice[] {
    const {routine} = sure.line.step;
    const {subject} = sure.fit.meaning;
    const [found, second] = [...settings].filter(
        ([line, setting]) => line.step.routine.unit === routine.unit && line.step.routine !== routine && isFree(line) &&
            setting.level === "info" && setting.onMainPath && has(wordsOf(textOf(line)), subject) &&
            saysNothingElse(setting, event));
    const choice = found && !second && sure.fit.dedicated ? choiceOf(found[0], event) : undefined;
    if (choice) {
        confirm(choice, sure);
    }
    return choice ? [choice] : [];
}

/** Beside black and Loading, a cover that the teleport's code switches on and off is the seamless mask. */
export function switchedMask(settings: Settings, roles: Roles): Choice[] {
    const candidates = [...settings].filter(([{step}, {level, bailsOut, clauses, tags}]) => {
        const {unit} = step.routine;
        const words = tags.concat(...clauses.map((clause) => clause.words));
        const isOurs = roles.isTeleport(unit) || (!roles.of(unit) && roles.isCalledByTeleport(step.routine));
        return isOurs && level === "info" && !bailsOut &&
            words.some((word) => has([word], "mask") || (has([word], "veil") && !has([word], "anyCover"))) &&
            !has(words, "black", "loading", "other", "trouble", "negation", "skip", "intent", "input", "repeat");
    });
    const turning = (way: Setting["turns"], action: Concept): LogLine[] =>
        candidates.filter(([, {turns, clauses}]) => turns ? turns === way : has(clauses[0]?.words ?? [], action))
            .map(([line]) => line);
    const [off, secondOff] = turning("off", "close");
    const rest = candidates.map(([line]) => line).filter((line) => line !== off);
    const [on, secondOn] = off && rest.length === 1 ? rest : turning("on", "open");
    if (!on || secondOn || secondOff || (off && on.step.routine.unit !== off.step.routine.unit)) {
        return [];
    }
    if (!off) {
        return has(wordsOf(textOf(on)), "mask") ? [choiceOf(on, "seamless_mask_opened")] : [];
    }
    return paired(choiceOf(on, "seamless_mask_opened"), choiceOf(off, "seamless_mask_closed"));
}
