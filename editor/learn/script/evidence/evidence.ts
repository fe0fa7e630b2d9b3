// Gathers for each log line what it says, what stands around it, and which other lines it is tied to.
import {isCall} from "../code/call_graph";
import {Client} from "../code/client";
import {addTo, remembered} from "../code/evaluator";
import {LogLine} from "../code/log_calls";
import {commentAt, operandsOf, Routine, SourceFile, Unit} from "../code/outline";
import {isForeign} from "../words/names";
import {quote, Quote, sentenceOf, textOf} from "./sentence";
import {areAlternatives, blockOf, quoteOf, Surroundings, surroundingsOf} from "./surroundings";

export type Part = keyof ReturnType<typeof sentenceOf>|keyof Surroundings["quotes"]|"function"|"class"|"file"|"body"|
    "comment"|"classComment"|"caller"|"callerClass"|"farCaller"|"siblings"|"members";
export type Quotes = Partial<Record<Part, Quote>>;

export const relations =
    ["unit", "before", "after", "block", "together", "near", "down", "up", "tested", "user", "used"] as const;

export interface Evidence {
    quotes: Quotes;
    traits: Record<string, number|boolean>;
    /** Indices of other lines. */
    related: Record<typeof relations[number], number[]>;
    file: SourceFile;
    /** The files that the line's file comes to by imports and calls, and in how many steps. */
    steps: ReadonlyMap<SourceFile, number>;
}

const mostCallsBetweenLines = 3;
const mostStepsBetweenFiles = 3;

function namesOf({name, unit}: Routine): Quotes {
    return {function: quote(name), class: quote(unit.name), file: quote(unit.file.name.replace(/\.\w+$/, ""))};
}

/** The first clause of the comment before a class or function. */
function commentOn({file, pos}: Pick<Unit, "file"|"pos">): Quote {
    return quote(
        commentAt(file, pos).replace(/[/*]/g, "").split(/[,，;；。]|\.\s|@(?!deprecated)/)[0]?.trim() ?? "");
}

function quoteOfAll(texts: string[]): Quote {
    const distinct = [...new Set(texts)].filter(Boolean);
    return {text: distinct.join(", "), words: distinct.flatMap((text) => quote(text).words)};
}

export class EvidenceFinder {
    private readonly callers = new Map<Routine, Routine[]>();
    private readonly leadingTo = new Map<Routine, Routine[]>();
    private readonly users = new Map<Unit, Unit[]>();
    private readonly linesOf = new Map<Routine|Unit, number[]>();
    private readonly printing;

    private readonly reachedFrom =
        remembered((routine: Routine) => [...this.client.graph.reachedFrom([routine], mostCallsBetweenLines).keys()]);

    /** A cover that is injected, or a stage in a list, is imported but never called by its name. */
    private readonly usedBy = remembered((unit: Unit) => {
        const called =
            unit.routines.flatMap((routine) => this.client.graph.calleesOf(routine)).map((each) => each.unit);
        return [...new Set([...called, ...this.client.graph.importedBy(unit.file)])].filter((each) => each !== unit);
    });

    private readonly stepsFrom = remembered((start: SourceFile) => {
        const steps = new Map([[start, 0]]);
        for (const [file, count] of steps) {
            const used = count < mostStepsBetweenFiles && this.files.has(file) ? file.units.flatMap(this.usedBy) : [];
            used.filter((unit) => !steps.has(unit.file)).forEach((unit) => steps.set(unit.file, count + 1));
        }
        return steps;
    });

    private readonly quotesOfUnit = remembered((unit: Unit): Quotes => ({
                                                   siblings: quoteOfAll(this.linesIn([unit]).flatMap(
                                                       (index) => this.lines.slice(index, index + 1).map(textOf))),
                                                   classComment: commentOn(unit),
                                                   members: quoteOfAll([...unit.members.keys()]),
                                               }));

    /** Only calls within `files` count, and `lines` are those of these files. */
    constructor(
        private readonly client: Client, private readonly files: ReadonlySet<SourceFile>,
        private readonly lines: LogLine[]) {
        this.printing = new Map(lines.map((line) => [line.step, line]));
        lines.forEach(
            ({step: {routine}}, index) => [routine, routine.unit].forEach((key) => addTo(this.linesOf, key, index)));
        for (const unit of [...files].flatMap((file) => file.units).filter(({routines}) => routines.length > 0)) {
            this.usedBy(unit).forEach((used) => addTo(this.users, used, unit));
            for (const routine of unit.routines) {
                client.graph.calleesOf(routine).forEach((callee) => addTo(this.callers, callee, routine));
                if (this.linesOf.has(routine)) {
                    this.reachedFrom(routine).forEach((callee) => addTo(this.leadingTo, callee, routine));
                }
            }
        }
    }

    /** What holds for any line in the function. */
    quotesOfRoutine(routine: Routine): Quotes {
        const {unit} = routine;
        const callers = this.callers.get(routine) ?? [];
        const farCallers = callers.flatMap((caller) => this.callers.get(caller) ?? []);
        const foreign = (units: Unit[]): Quote =>
            quoteOfAll(units.filter((each) => each !== unit).map(({name}) => name));
        return {
            ...namesOf(routine),
            ...this.quotesOfUnit(unit),
            body: quoteOf(routine.steps.filter((step) => !this.client.calls.isLogging(step)).map(({expr}) => expr)),
            comment: commentOn({file: unit.file, pos: routine.pos}),
            caller: quoteOfAll(callers.map(({name}) => name)),
            callerClass: foreign(callers.map((caller) => caller.unit)),
            farCaller: foreign([...farCallers.map((caller) => caller.unit), ...(this.users.get(unit) ?? [])]),
        };
    }

    evidence(): Evidence[] {
        return this.lines.map((line, index) => {
            const {routine} = line.step;
            const {unit} = routine;
            const {quotes, traits, near} = surroundingsOf(line, this.client.calls, this.printing);
            const {kind, cause} = blockOf(line.step);
            const {graph} = this.client;
            const called = near.filter(isCall).flatMap(({expr}) => graph.calleesOfCall(expr));
            const tested =
                (kind === "branch" && cause ? operandsOf(cause) : []).flatMap((test) => graph.holderOf(test) ?? []);
            const own = this.linesIn([routine]).filter((other) => other !== index);
            const ownThat = (holds: (other: LogLine) => boolean): number[] =>
                own.filter((at) => this.lines.slice(at, at + 1).some(holds));
            const elsewhere = (places: (Routine|Unit)[]): number[] =>
                this.linesIn(places.filter((each) => each !== routine && each !== unit));
            return {
                quotes: {...sentenceOf(line), ...quotes, ...this.quotesOfRoutine(routine)},
                traits: {
                    ...traits,
                    foreign: isForeign(unit),
                    broken: unit.file.broken,
                    imported: this.client.importersOf(unit.file).length > 0,
                    called: this.callers.has(routine),
                    mentioned: this.client.isMentioned(routine),
                    callerClasses: new Set(this.callers.get(routine)?.map((caller) => caller.unit)).size,
                    userClasses: this.users.get(unit)?.length ?? 0,
                    values: line.fields.length + line.parts.filter((part) => typeof part !== "string").length,
                },
                file: unit.file,
                steps: this.stepsFrom(unit.file),
                related: {
                    unit: this.linesIn([unit]).filter((other) => other !== index),
                    before: ownThat(({step}) => step.pos < line.step.pos),
                    after: ownThat(({step}) => step.pos > line.step.pos),
                    block: ownThat(({step}) => step !== line.step && blockOf(step) === blockOf(line.step)),
                    together: ownThat((other) => !areAlternatives(other, line)),
                    near: elsewhere([...called, ...graph.reachedFrom(called, 1).keys()]),
                    down: elsewhere(this.reachedFrom(routine)),
                    up: elsewhere(this.leadingTo.get(routine) ?? []),
                    tested: elsewhere(tested),
                    user: elsewhere(this.users.get(unit) ?? []),
                    used: elsewhere(this.usedBy(unit)),
                },
            };
        });
    }

    private linesIn(places: (Routine|Unit)[]): number[] {
        return [...new Set(places)].flatMap((place) => this.linesOf.get(place) ?? []);
    }
}
