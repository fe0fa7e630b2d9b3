// Reads the code around a log line, within its function.
import {isLogGuard, LogCalls, LogLine} from "../code/log_calls";
import {Block, Expr, nameOf, spell, Step} from "../code/outline";
import {has, wordsOf} from "../words/wording";
import {quote, Quote} from "./sentence";

/** The step's block, where a test such as `Log.CheckInfo()` makes none. */
export function blockOf(step: Step): Block {
    let block = step.block;
    while (block.kind === "branch" && block.outer && isLogGuard(block.cause)) {
        block = block.outer;
    }
    return block;
}

function blocksAround(step: Step): Block[] {
    const blocks: Block[] = [];
    for (let block: Block|undefined = blockOf(step); block; block = block.outer) {
        blocks.push(block);
    }
    return blocks;
}

/** Whether no run of their function prints both lines. */
export function areAlternatives(one: LogLine, other: LogLine): boolean {
    const [first, second] = one.step.pos < other.step.pos ? [one, other] : [other, one];
    const [early, late] = [blockOf(first.step), blockOf(second.step)];
    const apart = !blocksAround(second.step).includes(early);
    return one.step === other.step || (apart && early.kind === "branch" && (early.leaves || late.kind === "branch"));
}

export function quoteOf(exprs: (Expr|undefined)[]): Quote {
    const quotes = [...new Set(exprs)].map((expr) => quote(expr ? spell(expr) : "")).filter(({text}) => text !== "");
    return {text: quotes.map(({text}) => text).join("; "), words: quotes.flatMap(({words}) => words)};
}

function isSending({expr}: Step): boolean {
    const method = expr.kind === "call" ? nameOf(expr.callee) : "";
    return has(wordsOf(method), "send", "resend") || /call(?!back)|rpc|invoke/i.test(method) ||
        (/^emit$/i.test(method) && has(wordsOf(spell(expr.kind === "call" ? expr.callee : expr)), "net"));
}

/** 1 if the step switches on a flag, a count or a set of holders, and -1 if it switches one off. */
function turnOf({expr}: Step): number {
    const text = spell(expr);
    const [, name = "", value] = /^(.*) = (true|false|undefined|null|0)$/.exec(text) ?? [];
    if (value) {
        return has(wordsOf(name), "close", "finish", "wait") ? 0 : value === "true" ? 1 : -1;
    }
    return / \|= | \+\+$|^[\w.]+\.(add|push)\(/.test(text)       ? 1
        : / &= ~| --$|^[\w.]+\.(delete|splice|pop)\(/.test(text) ? -1
                                                                 : 0;
}

function turnsOf(steps: Step[]): number {
    return Math.sign(steps.reduce((sum, step) => sum + turnOf(step), 0));
}

export interface Surroundings {
    quotes: Record<"beside"|"before"|"after"|"condition"|"guards"|"host", Quote>;
    traits: Record<string, number|boolean>;
    /** The steps of the line's block that no other log line parts from it. */
    near: Step[];
}

/** `printing` has the line of each step that prints one. */
export function surroundingsOf(
    {step, level}: LogLine, calls: LogCalls, printing: ReadonlyMap<Step, LogLine>): Surroundings {
    const {steps} = step.routine;
    const blocks = blocksAround(step);
    const block = blockOf(step);
    const work = steps.filter((each) => !calls.isLogging(each));
    const own = work.filter((each) => blockOf(each) === block);
    const [before, after] = [own.filter(({pos}) => pos < step.pos), own.filter(({pos}) => pos > step.pos)];
    // Lines for debugging do not compete with the others.
    const lines =
        steps.filter((each) => printing.has(each) && (level === "debug" || printing.get(each)?.level !== "debug"));
    const inBlock = lines.filter((each) => blockOf(each) === block);
    const near = own.filter((each) => !inBlock.some(({pos}) => (each.pos - pos) * (pos - step.pos) > 0));
    const earlier = steps.filter((each) => each.pos < step.pos && each.block.kind === "branch");
    const condition = block.kind === "branch" ? block.cause : undefined;
    const tested = condition ? spell(condition) : "";
    return {
        near,
        quotes: {
            beside: quoteOf(
                [near.filter(({pos}) => pos < step.pos).pop()?.expr, near.find(({pos}) => pos > step.pos)?.expr]),
            before: quoteOf(before.map(({expr}) => expr)),
            after: quoteOf(after.map(({expr}) => expr)),
            condition: quoteOf([condition]),
            guards: quoteOf([...blocks.slice(1), ...earlier.map(blockOf)]
                                .filter((each) => each !== block && each.kind === "branch")
                                .map(({cause}) => cause)),
            host: quoteOf([blocks.find(({kind}) => kind === "callback")?.cause]),
        },
        traits: {
            debug: level === "debug",
            warning: level === "warning",
            error: level === "error",
            inBody: block.kind === "body",
            unconditional: blocks.every(({kind}) => kind === "body" || kind === "loop") && level === "info",
            inBranch: block.kind === "branch",
            inElse: block.kind === "branch" && !condition,
            inLoop: blocks.some(({kind}) => kind === "loop"),
            inCallback: blocks.some(({kind}) => kind === "callback"),
            inCatch: block.kind === "catch",
            leaves: block.leaves,
            bailsOut: block.leaves && own.length === 0,
            testsLack: /^!|[^!=]===? (undefined|null|false)/.test(tested),
            testsZero: /[^!=]===? 0/.test(tested),
            testsUnequal: tested.includes("!="),
            testsMore: tested.includes(">"),
            turnsOn: turnsOf(near) > 0,
            turnsOff: turnsOf(near) < 0,
            functionTurnsOn: turnsOf(work) > 0,
            functionTurnsOff: turnsOf(work) < 0,
            sendsNear: near.some(isSending),
            sendsBefore: work.some((each) => each.pos < step.pos && isSending(each)),
            sendsAfter: after.some(isSending),
            first: inBlock[0] === step,
            last: inBlock[inBlock.length - 1] === step,
            stepsBefore: before.length,
            stepsAfter: after.length,
            stepsLater: work.filter(({pos}) => pos > step.pos).length,
            linesInBlock: inBlock.length,
            linesInFunction: lines.length,
        },
    };
}
