// Most events come in pairs. Where one half is sure, or both are doubted for the same words, the code around them
// settles the rest.
import {Choice, placeOf, sureFit, textOf} from "./choice";
import {LogLine} from "./log_calls";
import {meanings} from "./meanings";
import {Roles} from "./roles";
import {Setting} from "./setting";
import {Concept} from "./vocabulary";
import {has, wordsOf} from "./wording";

const coverPairs = [
    ["black_opened", "black_closed"],
    ["loading_opened", "loading_closed"],
    ["seamless_mask_opened", "seamless_mask_closed"],
] as const;
const teleportPair = ["teleport_started", "teleport_finished"] as const;

/** Nothing speaks against it, but it has words of the client's own, or too few. */
function lacksOnlyEvidence({doubt, fit, line}: Choice): boolean {
    const speaks = fit.clues.some((clue) => clue.kind === "message");
    return speaks && fit.connected && line.level !== "debug" && (doubt?.kind === "weak" || doubt?.kind === "unknown");
}

function ownWordsOf({fit}: Choice): string {
    return fit.strange.map((word) => word.text).join();
}

function confirm(choice: Choice, partner: Choice): void {
    delete choice.doubt;
    choice.fit = {...choice.fit, clues: [...choice.fit.clues, {kind: "paired", text: placeOf(partner)}]};
}

function choiceOf(line: LogLine, event: string): Choice {
    return {line, fit: sureFit(event, {kind: "message", text: textOf(line)})};
}

function confirmOffers(one: Choice[], other: Choice[], needsSurePartner: boolean): void {
    const sure = other.filter((each) => !each.doubt);
    if (one.some((each) => !each.doubt)) {
        return;
    }
    for (const offer of one.filter(lacksOnlyEvidence)) {
        const fits = (each: Choice): boolean => each.line.step.routine.unit === offer.line.step.routine.unit;
        const alike = (each: Choice): boolean =>
            lacksOnlyEvidence(each) && ownWordsOf(offer) !== "" && ownWordsOf(each) === ownWordsOf(offer);
        const partner = sure.length > 0 || needsSurePartner ? sure.find(fits) : other.filter(alike).find(fits);
        if (partner) {
            confirm(offer, partner);
            if (partner.doubt) {
                confirm(partner, offer);
            }
            return;
        }
    }
}

/** A function that logs a teleport's end logs its start first, in whatever words, and the other way round. */
function lineAcross(sure: Choice, event: string, settings: ReadonlyMap<LogLine, Setting>): Choice|undefined {
    const {routine, pos} = sure.line.step;
    const before = event === teleportPair[0];
    const across = [...settings]
                       .filter(([{step}]) => step.routine === routine && (before ? step.pos < pos : step.pos > pos))
                       .filter(([, {level, onMainPath}]) => level === "info" && onMainPath)
                       .sort(([a], [b]) => (before ? a.step.pos - b.step.pos : b.step.pos - a.step.pos));
    const [line, setting] = across[0] ?? [];
    const meaning = meanings.find((each) => each.event === event);
    if (!line || !setting || !meaning) {
        return undefined;
    }
    const words = [...setting.tags, ...(setting.clauses[0]?.words ?? [])];
    const saysNoMore = words.every(
        (word) => word.concepts.length === 0 ||
            has([word], "teleport", "journey", "filler", "manner", "reason", ...meaning.actions));
    const choice = choiceOf(line, event);
    confirm(choice, sure);
    const [key] = line.fields.map((field) => field.key);
    const isAboutIt = has(words, "teleport", "journey") || sure.line.fields.some((field) => field.key === key);
    return saysNoMore && isAboutIt ? choice : undefined;
}

/** Beside black and Loading, a cover that the teleport's code switches on and off is the seamless mask. */
function switchedMask(settings: ReadonlyMap<LogLine, Setting>, roles: Roles): Choice[] {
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
    const [[on, secondOn], [off, secondOff]] = [turning("on", "open"), turning("off", "close")];
    if (!on || secondOn || secondOff || (off && on.step.routine.unit !== off.step.routine.unit)) {
        return [];
    }
    if (!off) {
        return has(wordsOf(textOf(on)), "mask") ? [choiceOf(on, coverPairs[2][0])] : [];
    }
    const [opened, closed] = [choiceOf(on, coverPairs[2][0]), choiceOf(off, coverPairs[2][1])];
    confirm(opened, closed);
    confirm(closed, opened);
    return [opened, closed];
}

/** `settings` has every line that was weighed. */
export function completePairs(
    byEvent: Map<string, Choice[]>, settings: ReadonlyMap<LogLine, Setting>, roles: Roles): void {
    const of = (event: string): Choice[] => byEvent.get(event) ?? [];
    for (const pair of [...coverPairs, teleportPair, ["load_done_sent", "load_done_answered"] as const]) {
        const isCover = coverPairs.some((each) => each === pair);
        confirmOffers(of(pair[0]), of(pair[1]), !isCover);
        confirmOffers(of(pair[1]), of(pair[0]), !isCover);
    }
    const add = (found: Choice): void => {
        const {event} = found.fit.meaning;
        const isTaken = [...byEvent.values()].some((all) => all.some(({line, doubt}) => line === found.line && !doubt));
        if (!isTaken && of(event).every((each) => each.doubt)) {
            byEvent.set(event, [found, ...of(event).filter((each) => each.line !== found.line)]);
        }
    };
    for (const [event, partner] of [teleportPair, [teleportPair[1], teleportPair[0]] as const]) {
        const sure = of(partner).find((each) => !each.doubt);
        const found = sure && lineAcross(sure, event, settings);
        if (found) {
            add(found);
        }
    }
    if (roles.knowsOtherCovers) {
        switchedMask(settings, roles).forEach(add);
    }
}
