// Most events come in pairs. Where one half is sure, or both are doubted for the same words, the code around them
// settles the rest.
import {otherHalf, Settings, startAndEnd, switchedMask} from "./by_position";
import {Choice, confirm} from "./choice";
import {LogLine} from "./log_calls";
import {Roles} from "./roles";

const pairs = [
    ["black_opened", "black_closed"],
    ["loading_opened", "loading_closed"],
    ["seamless_mask_opened", "seamless_mask_closed"],
    ["teleport_started", "teleport_finished"],
    ["load_done_sent", "load_done_answered"],
] as const;

/** Nothing speaks against it, but it has words of the client's own, or too few. */
function lacksOnlyEvidence({doubt, fit, line}: Choice): boolean {
    const speaks = fit.clues.some((clue) => clue.kind === "message");
    return speaks && fit.connected && line.level !== "debug" && (doubt?.kind === "weak" || doubt?.kind === "unknown");
}

function ownWordsOf({fit}: Choice): string {
    return fit.strange.map((word) => word.text).join();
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

/** `settings` has every line that was weighed. */
export function completePairs(byEvent: Map<string, Choice[]>, settings: Settings, roles: Roles): void {
    const of = (event: string): Choice[] => byEvent.get(event) ?? [];
    const sureOf = (event: string): Choice[] => of(event).filter((each) => !each.doubt);
    const isFree = (line: LogLine):
        boolean => [...byEvent.keys()].every((event) => sureOf(event).every((each) => each.line !== line));
    const add = (found: Choice): void => {
        const {event} = found.fit.meaning;
        if (isFree(found.line) && sureOf(event).length === 0) {
            byEvent.set(event, [found, ...of(event).filter((each) => each.line !== found.line)]);
        }
    };
    for (const [first, second] of pairs) {
        for (const [event, partner] of [[first, second], [second, first]] as const) {
            confirmOffers(of(event), of(partner), !first.endsWith("opened"));
            sureOf(partner).slice(0, 1).forEach((sure) => otherHalf(sure, event, settings, isFree).forEach(add));
        }
    }
    startAndEnd(settings, roles, [...sureOf("teleport_started"), ...sureOf("teleport_finished")]).forEach(add);
    if (roles.knowsOtherCovers) {
        switchedMask(settings, roles).forEach(add);
    }
}
