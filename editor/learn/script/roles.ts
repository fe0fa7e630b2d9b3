// Tells which classes are the teleport system and its covers: by their names, or else by what they do.
import {CallGraph} from "./call_graph";
import {nameOf, Routine, SourceFile, spell, Unit} from "./outline";
import {Concept} from "./vocabulary";
import {has, learnWord, Word, wordsOf} from "./wording";

/** The narrower ones come first: TeleportGroundProbe is about the ground. */
export const subjects: readonly Concept[] =
    ["blink", "reborn", "loadDone", "mask", "black", "loading", "ground", "streaming", "sequence", "teleport"];

/** What a class may be found to be about from its messages alone. */
const topics: readonly Concept[] = ["loadDone", "mask", "black", "loading"];

const mostCallsFromTeleport = 3;

/** A class's name, or the file's for loose functions and nested objects. */
export function nameWords(unit: Unit): Word[] {
    return wordsOf(unit.name);
}

/** Whether the name of the class, or of a folder of tests or tools above it, is that of another system. */
export function isForeign(unit: Unit): boolean {
    const words = nameWords(unit);
    // A cover may well be drawn as an effect.
    const isCover = has(words, "veil", "mask", "black");
    return words.some((word) => has([word], "other") && !(isCover && has([word], "effect"))) ||
        /(^|[/._])(tests?|spec|mocks?|gm|legacy|deprecated)[/._]/i.test(unit.file.name);
}

/** All that a class's code mentions. */
function traitsOf(unit: Unit): Set<Concept> {
    const names = new Set(unit.members.keys());
    for (const routine of unit.routines) {
        routine.parameters.forEach((parameter) => names.add(parameter.name));
        for (const {expr} of routine.steps) {
            const callee = expr.kind === "call" ? expr.callee : expr;
            names.add(nameOf(callee)).add(callee.kind === "member" ? nameOf(callee.of) : "");
            for (const argument of expr.kind === "call" ? expr.args : []) {
                names.add(
                    argument.kind === "literal" && typeof argument.value === "number" ? String(argument.value)
                                                                                      : nameOf(argument));
            }
        }
    }
    const traits = new Set<Concept>();
    names.forEach((name) => wordsOf(name).forEach((word) => word.concepts.forEach((concept) => traits.add(concept))));
    return traits;
}

/** Moving the player behind a cover, with a wait for the ground or the server, is a teleport under any name. */
function actsAsTeleport(traits: Set<Concept>, named: boolean): boolean {
    const signs: Concept[][] = [
        ["black", "curtain"],
        ["loading"],
        ["seamless", "mask", "veil"],
        ["loadDone"],
        ["ground"],
        ["move"],
        ["version"],
        ["teleport"],
    ];
    const count = signs.filter((sign) => sign.some((concept) => traits.has(concept))).length;
    return count >= (named ? 2 : 4) && (named || traits.has("move") || traits.has("ground"));
}

/** Whether the class raises more than one kind of cover, so that its name says nothing of any one line. */
function presentsCovers(unit: Unit): boolean {
    const raising =
        unit.routines.map((routine) => wordsOf(routine.name)).filter((words) => has(words, "open", "close"));
    const kindOf = (words: Word[]): Concept|undefined => has(words, "black") ? "black"
        : has(words, "loading")                                              ? "loading"
        : has(words, "mask", "veil")                                         ? "mask"
        : has(words, "curtain")                                              ? "black"
                                                                             : undefined;
    return new Set(raising.map(kindOf).filter(Boolean)).size > 1;
}

/** What a class that the teleport calls does for it. */
function serviceOf(unit: Unit): Concept|undefined {
    const traits = traitsOf(unit);
    const name = nameWords(unit);
    const code = unit.routines.map((routine) => routine.steps.map((step) => spell(step.expr)).join(" ")).join(" ");
    const said = wordsOf(code);
    const retries = traits.has("attempt") || has(said, "attempt", "resend");
    if (traits.has("loadDone") ||
        (traits.has("net") && retries && (traits.has("version") || has([...name, ...said], "ready", "loaded")))) {
        return "loadDone";
    }
    if (/LineTrace|Raycast/i.test(code) && !traits.has("view")) {
        return "ground";
    }
    if (!traits.has("open") && !traits.has("close") && !has(name, "veil", "curtain")) {
        return undefined;
    }
    // Black's guard mentions the Loading screen too.
    const showsProgress = /percent|progress/i.test([...unit.members.keys()].join(" ") + code) && !has(name, "curtain");
    if (showsProgress || (/loader/i.test(unit.name) && traits.has("close") && !traits.has("owner")) ||
        /Layer\w*\.Loading|1 << 8\b/.test(code)) {
        return "loading";
    }
    if (traits.has("black") || /Layer\w*\.CG|1 << 10\b/.test(code) ||
        (traits.has("owner") && (has(name, "curtain", "veil") || /fade/i.test(unit.name) || traits.has("loading")))) {
        return !has(name, "curtain") && has(name, "veil") && !traits.has("black") && !traits.has("loading") ? undefined
                                                                                                            : "black";
    }
    if (traits.has("seamless") || traits.has("mask")) {
        return "mask";
    }
    if (traits.has("loading")) {
        return "loading";
    }
    // A "UI mask" only keeps clicks away.
    return has(name, "curtain") ? "black" : has(name, "veil") && !has(name, "view", "input") ? "mask" : undefined;
}

/** The one cover, or LoadDone, that most of a class's messages name. */
function topicOf(messages: string[]): Concept|undefined {
    const named = messages.map((text) => topics.find((topic) => has(wordsOf(text), topic)));
    return topics.find((topic) => {
        const count = named.filter((each) => each === topic).length;
        return count >= 2 && count >= 0.6 * messages.length && named.every((each) => !each || each === topic);
    });
}

/** An unknown word that most of a class's messages share is the client's name for what the class is about. */
function ownWordIn(messages: string[], role: Concept): string|undefined {
    const worded = messages.map(wordsOf);
    const countOf = (test: (word: Word) => boolean): number => worded.filter((words) => words.some(test)).length;
    const isShared = (own: Word): boolean =>
        countOf((word) => word.text === own.text) >= Math.max(3, 0.4 * messages.length);
    const hasName = 2 * countOf((word) => has([word], role)) >= messages.length;
    return hasName
        ? undefined
        : ([] as Word[])
              .concat(...worded)
              .find(
                  (word) =>
                      (word.concepts.length === 0 || (role === "teleport" && has([word], "journey"))) && isShared(word))
              ?.text;
}

function routinesOf(units: Unit[]): Routine[] {
    return ([] as Routine[]).concat(...units.map((unit) => unit.routines));
}

export class Roles {
    private readonly roles = new Map<Unit, Concept>();
    /** For each class that the teleport's code calls into, one function that leads there. */
    private readonly callers = new Map<Unit, Routine>();

    private readonly reached: ReadonlyMap<Routine, Routine>;
    private readonly services: [string, Concept][] = [];
    private readonly namesakes = new Set<Unit>();

    /** `presenters` are known to raise several kinds of cover. */
    constructor(
        files: SourceFile[], private readonly graph: CallGraph, presenters: ReadonlySet<Unit>,
        messages: ReadonlyMap<Unit, string[]>) {
        const units =
            ([] as Unit[])
                .concat(...files.map((file) => file.units))
                .filter((unit) => unit.routines.some((routine) => routine.steps.length > 0) && !isForeign(unit));
        const assignByName = (): void => units.filter((unit) => !this.roles.has(unit)).forEach((unit) => {
            const subject = subjects.find((each) => has(nameWords(unit), each));
            if (subject) {
                this.roles.set(unit, subject);
            }
        });
        assignByName();
        const unnamed = (): Unit[] => units.filter((unit) => !this.roles.has(unit));
        // FarmLoadingView is another system's, and leaves the place of the Loading screen's class open.
        const isServed = (role: Concept): boolean => units.some(
            (unit) => this.roles.get(unit) === role && nameWords(unit).every((word) => word.concepts.length > 0));
        const missing = topics.filter((role) => !isServed(role));
        for (const unit of missing.length > 0 ? unnamed() : []) {
            const topic = topicOf(messages.get(unit) ?? []);
            if (topic && missing.includes(topic) && !presentsCovers(unit)) {
                this.roles.set(unit, topic);
                this.services.push([unit.name.toLowerCase(), topic]);
            }
        }
        const wellNamed =
            units.some((unit) => this.roles.get(unit) === "teleport" && actsAsTeleport(traitsOf(unit), false));
        const found = unnamed().filter((unit) => {
            const inFolder = has(wordsOf(unit.file.name), "teleport");
            const named = inFolder || has(nameWords(unit), "journey");
            return (inFolder || !wellNamed) && !has(nameWords(unit), "veil", "curtain", "ready") &&
                actsAsTeleport(traitsOf(unit), named);
        });
        found.forEach((unit) => this.assign(unit, "teleport", !wellNamed));
        assignByName();
        if (!wellNamed) {
            unnamed()
                .filter((unit) => this.leadsToTeleport(unit, messages, found.length === 0))
                .forEach((unit) => this.assign(unit, "teleport", true));
        }

        const named = units.filter((unit) => this.roles.get(unit) === "teleport");
        const core = named.filter((unit) => actsAsTeleport(traitsOf(unit), true));
        const used = new Set([...graph.reachedFrom(routinesOf(core), 1).keys()].map((routine) => routine.unit));
        for (const unit of core.length > 0 ? named : []) {
            const qualified =
                nameWords(unit).some((word) => !has([word], "teleport", "filler", "manner", "seamless", "net"));
            const usesCore =
                [...graph.reachedFrom(unit.routines, 1).keys()].some((routine) => core.includes(routine.unit));
            if (qualified && !core.includes(unit) && !used.has(unit) && !usesCore) {
                this.namesakes.add(unit);
            }
        }
        const own = named.filter((unit) => this.isTeleport(unit));
        const reached = graph.reachedFrom(routinesOf(own), mostCallsFromTeleport);
        this.reached = reached;
        // A blink in combat has no cover, so one with a Loading screen is the client's word for a short teleport.
        const isKindOfTeleport = (unit: Unit): boolean =>
            this.of(unit) === "blink" && unit.routines.some((each) => this.raisesCover(each));
        reached.forEach((start, routine) => this.callers.has(routine.unit) || this.callers.set(routine.unit, start));
        for (const unit of [...this.callers.keys()].filter(
                 (each) =>
                     !isForeign(each) && (presenters.has(each) || presentsCovers(each) || isKindOfTeleport(each)))) {
            this.roles.set(unit, "teleport");
        }
        const calledFirst = unnamed().sort((a, b) => Number(this.callers.has(b)) - Number(this.callers.has(a)));
        for (const unit of calledFirst) {
            const service = this.callers.has(unit) ||
                    has(nameWords(unit), "curtain") && nameWords(unit).every((word) => word.concepts.length > 0)
                ? serviceOf(unit)
                : has(nameWords(unit), "fall") ? "reborn"
                                               : undefined;
            const serves = (other: Unit): boolean => this.roles.get(other) === service && this.callers.has(other) &&
                (!this.callers.has(unit) || has(nameWords(other), ...subjects));
            if (service && (service === "loadDone" || !units.some(serves))) {
                this.assign(unit, service, true);
                this.services.push([unit.name.toLowerCase(), service]);
            }
        }
        if ([...this.callers.keys()].some((unit) => has(nameWords(unit), "blink") && this.isTeleport(unit))) {
            ["blink", "瞬移", "闪现"].forEach((word) => learnWord(word, "manner"));
        }
        this.roles.forEach((role, unit) => {
            const own =
                this.isTeleport(unit) || this.callers.has(unit) ? ownWordIn(messages.get(unit) ?? [], role) : undefined;
            if (own) {
                learnWord(own, role);
            }
        });
    }

    /** Whether black and Loading have classes of their own, so that any other cover is the seamless mask. */
    get knowsOtherCovers(): boolean {
        return this.hasClassFor("black") && this.hasClassFor("loading") && !this.hasClassFor("mask");
    }

    /** Whether the teleport calls a class that is about this subject alone. */
    hasClassFor(subject: Concept): boolean {
        return [...this.callers.keys()].some((unit) => this.of(unit) === subject);
    }

    of(unit: Unit): Concept|undefined {
        return this.roles.get(unit) ?? (unit.kind === "object" && unit.outer ? this.of(unit.outer) : undefined);
    }

    /** What the classes that some code names are about: "loading" for `Splash.isOpen`. */
    namedIn(code: string): Concept[] {
        const names = code.toLowerCase().split(/\W+/);
        return this.services.filter(([name]) => names.includes(name)).map(([, role]) => role);
    }

    /** Whether the class is one of the teleport system's, and not only named like them. */
    isTeleport(unit: Unit): boolean {
        return this.of(unit) === "teleport" && !this.namesakes.has(unit);
    }

    /** Whether the teleport calls the class, or its name is about one of our subjects and nothing else. */
    mayTakePart(unit: Unit): boolean {
        const role = this.of(unit);
        const plainlyNamed = role !== undefined && nameWords(unit).every((word) => word.concepts.length > 0);
        return plainlyNamed || this.callers.has(unit) || role === "teleport" || role === "reborn" ||
            role === "loadDone";
    }

    raisesCover(routine: Routine): boolean {
        const reached = [...this.graph.reachedFrom([routine], mostCallsFromTeleport).keys()];
        return reached.some(({unit}) => this.of(unit) === "black" || this.of(unit) === "loading");
    }

    isCalledByTeleport(routine: Routine): boolean {
        return this.reached.has(routine);
    }

    teleportCallerOf(unit: Unit): Routine|undefined {
        return this.callers.get(unit);
    }

    /**
     * Whatever its name, a teleport's code logs one's start and end, or comes to raise Loading and to send LoadDone.
     */
    private leadsToTeleport(unit: Unit, messages: ReadonlyMap<Unit, string[]>, noneIsKnown: boolean): boolean {
        const says = (where: Unit, ...all: Concept[]): boolean =>
            (messages.get(where) ?? []).some((text) => all.every((concept) => has(wordsOf(text), concept)));
        const reached =
            [...this.graph.reachedFrom(unit.routines, mostCallsFromTeleport).keys()].map((each) => each.unit);
        const logsBothEnds =
            (["teleport", "journey"] as const).some((it) => says(unit, it, "begin") && says(unit, it, "finish"));
        const isLoadDone = (each: Unit): boolean => this.of(each) === "loadDone" || says(each, "loadDone");
        return logsBothEnds
            ? reached.some((each) => this.of(each) === "loading" || this.of(each) === "teleport")
            : noneIsKnown && reached.some((each) => this.of(each) === "loading") && reached.some(isLoadDone);
    }

    /** The class's name is then the client's own word for its subject. */
    private assign(unit: Unit, role: Concept, learnsName: boolean): void {
        this.roles.set(unit, role);
        const words = nameWords(unit);
        const own = words.find((word) => has([word], "journey", "veil", "curtain")) ??
            words.find((word) => word.concepts.length === 0);
        if (learnsName && own) {
            learnWord(own.text, role);
            words.filter((word) => word !== own && word.concepts.length === 0)
                .forEach((word) => learnWord(word.text, "filler"));
        }
    }
}
