// Tells what a class is for: by its name, or else by the events of its lines.
import {CallGraph} from "../code/call_graph";
import {addTo} from "../code/evaluator";
import {Routine, Unit} from "../code/outline";
import {isForeign} from "../words/names";
import {Concept} from "../words/vocabulary";
import {has, Word, wordsOf} from "../words/wording";
import {Choice} from "./choosing";
import {meanings, subjects} from "./meanings";

const mostCallsFromSystem = 3;

export class Roles {
    private readonly logged = new Map<Unit, Concept[]>();
    private readonly logging = new Map<Concept, Routine[]>();
    /** The client's own word for a subject is in the name of the class that logs it. */
    private readonly ownWords = new Map<string, Concept>();

    constructor(choices: Choice[], private readonly graph: CallGraph) {
        for (const {line, event} of choices.filter(({doubt}) => !doubt)) {
            for (const {subject} of meanings.filter((each) => each.event === event)) {
                addTo(this.logged, line.step.routine.unit, subject);
                addTo(this.logging, subject, line.step.routine);
            }
        }
        for (const unit of this.logged.keys()) {
            const words = wordsOf(unit.name);
            const own = words.find((word) => has([word], "journey", "veil", "curtain")) ??
                words.find(({concepts}) => concepts.length === 0);
            const role = this.of(unit);
            if (own && role && !has(words, role) && this.ownWords.get(own.text) !== "teleport") {
                this.ownWords.set(own.text, role);
            }
        }
    }

    /** As `wordsOf`, but the client's own words are known too. */
    wordsOf(text: string): Word[] {
        return wordsOf(text).map((word) => {
            const own = this.ownWords.get(word.text);
            return own ? {text: word.text, concepts: [...word.concepts, own]} : word;
        });
    }

    of(unit: Unit): Concept|undefined {
        const words = wordsOf(unit.name);
        const logged = this.logged.get(unit) ?? [];
        const named = isForeign(unit) ? undefined
                                      : (["blink", "sequence", ...subjects] as const).find((each) => has(words, each));
        const shown = logged.includes("teleport") ? "teleport" : subjects.find((each) => logged.includes(each));
        return (logged.length > 0 && named && !logged.includes(named) ? shown : named ?? shown) ??
            (has(words, "fall")                         ? "reborn"
                 : unit.kind === "object" && unit.outer ? this.of(unit.outer)
                                                        : undefined);
    }

    /** The functions that log an event of this subject, and those that they call. */
    routinesOf(subject: Concept): Set<Routine> {
        const logging = this.logging.get(subject) ?? [];
        return new Set([...logging, ...this.graph.reachedFrom(logging, mostCallsFromSystem).keys()]);
    }

    /** The classes that log an event of this subject, and the others of their files. */
    unitsOf(subject: Concept): Unit[] {
        return [...new Set(this.logging.get(subject)?.flatMap(({unit}) => unit.file.units))];
    }
}
