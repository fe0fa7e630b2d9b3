// Decides which guesses are sure enough to apply, and what speaks against the others.
import {Doubt} from "../protocol";
import {has} from "../words/wording";
import {isGrounded} from "./grounding";
import {Guess, placeOf} from "./guesses";

/** A line is applied if it is twice as likely to be the event as not. */
const oddsToApply = Math.log(2);
/** For a further line of an event that one line usually serves. */
const oddsToApplyAgain = 1.5;
const leastLeadOverRival = 1;

/** Whether the other line is printed too whenever this one is. */
function leadsTo({facts: {related}, meaning}: Guess, other: Guess): boolean {
    if (meaning.action === "send") {
        // The line that starts the timer of the resends is not printed for them.
        const calls = other.facts.traits["unconditional"] === true && related.near.includes(other.line);
        return calls || related.block.includes(other.line);
    }
    return [...related.together, ...(meaning.subject === "teleport" ? related.down : related.near)].includes(
        other.line);
}

function isSending({meaning}: Guess): boolean {
    return meaning.event === "load_done_sent";
}

function onlyResends({facts: {quotes: {message}, traits}}: Guess): boolean {
    return traits["warning"] === true || (has(message?.words ?? [], "resend") && !has(message?.words ?? [], "send"));
}

function doubtOf(each: Guess, sure: Guess[], all: Guess[]): Doubt|undefined {
    const {meaning, odds} = each;
    if (meaning.rank === "optional") {
        return {kind: "optional", text: ""};
    }
    const own = sure.filter((other) => other.meaning === meaning);
    // A resend's own line would leave out the first sending, which the function that it calls logs too.
    const inner = all.filter((other) => isSending(each) && isSending(other) && other.odds >= oddsToApply)
                      .find((other) => leadsTo(each, other) && !leadsTo(other, each));
    const repeated = inner ?? own.find((other) => leadsTo(each, other) || leadsTo(other, each));
    if (repeated) {
        return {kind: "repeats", text: placeOf(repeated)};
    }
    const [best] = own;
    const hasSeveralLines = isSending(each) || meaning.subject === "teleport";
    if (odds < (best && !hasSeveralLines ? oddsToApplyAgain : oddsToApply)) {
        const lacksFirstSending = isSending(each) && own.every(onlyResends);
        return best && !lacksFirstSending ? {kind: "second", text: placeOf(best)} : {kind: "weak", text: ""};
    }
    const rival = all.find(
        (other) => other.line === each.line && other.meaning !== meaning && other.meaning.rank !== "optional" &&
            other.odds > odds - leastLeadOverRival && sure.every((taken) => taken.meaning !== other.meaning));
    return rival && {kind: "ambiguous", text: rival.meaning.event};
}

/** `all` begin with the likeliest. A line has one sure event at most. */
export function decide(all: Guess[]): {sure: Guess[], doubts: Map<Guess, Doubt>} {
    const taken: Guess[] = [];
    const doubts = new Map<Guess, Doubt>();
    for (const each of all) {
        const doubt = each.odds === Infinity ? undefined : doubtOf(each, taken, all);
        if (doubt) {
            doubts.set(each, doubt);
        } else if (taken.every(({line}) => line !== each.line)) {
            taken.push(each);
        }
    }
    for (const each of taken.filter(({odds}) => odds < Infinity)) {
        if (!isGrounded(each, taken)) {
            doubts.set(each, {kind: "untied", text: ""});
        } else if (isSending(each) && taken.filter(isSending).every(onlyResends)) {
            // Every LoadDone that was answered at once would seem to be missing.
            doubts.set(each, {kind: "resends", text: ""});
        }
    }
    return {sure: taken.filter((each) => !doubts.has(each)), doubts};
}
