// Describes a line beside the others, for the trees: an event usually has one line, which stands by its partner's, and
// the teleport's code calls it.
import {Meaning, meanings, subjects} from "../events/meanings";
import {Evidence, relations} from "../evidence/evidence";
import {Concept} from "../words/vocabulary";
import {has} from "../words/wording";
import {featuresOf, spellingsOf, viewsOf} from "./features";
import {Model, Scores} from "./model";

/** A line that may be an event. */
export interface Candidate {
    /** An index into the evidence. */
    line: number;
    meaning: Meaning;
}

type Add = (column: string, value: number|boolean) => unknown;

/** The log odds of a line that is absent. */
const never = -20;
const leastOddsOfCandidate = -6.5;
/** However badly they are worded, so many lines are compared for each main event. */
const leastCandidates = 3;
const leastOddsOfPresent = -2;
/** The steps between files that nothing ties. */
const apart = 9;

const compared = meanings.filter(({rank}) => rank !== "optional");

/** Words that say that a thing did not simply happen, or that it is another thing. */
const qualifiers: readonly Concept[] = [
    "trouble", "skip", "repeat", "negation", "intent", "wait", "aside", "other", "timeout", "cancel", "mirror",
    "resend", "part"
];

function most(values: number[]): number {
    return values.reduce((best, value) => Math.max(best, value), never);
}

export class Comparison {
    readonly candidates: Candidate[];
    private readonly scores: Record<keyof ReturnType<typeof viewsOf>, Scores>[];
    /** By event, the lines from the likeliest down. */
    private readonly rankings = new Map<string, number[]>();

    constructor(private readonly evidence: Evidence[], model: Model) {
        this.scores = evidence.map(({quotes, traits}) => {
            const {all, said, code} = viewsOf(featuresOf(quotes, traits));
            return {all: model.scoresOf(all), said: model.scoresOf(said), code: model.scoresOf(code)};
        });
        this.candidates = meanings.flatMap((meaning) => {
            const odds = (line: number): number => this.scoreOf(line, meaning.event);
            const ranking = [...evidence.keys()].sort((a, b) => odds(b) - odds(a));
            this.rankings.set(meaning.event, ranking);
            return ranking
                .filter(
                    (line, place) =>
                        odds(line) > leastOddsOfCandidate || (meaning.rank === "main" && place < leastCandidates))
                .map((line) => ({line, meaning}));
        });
    }

    /** The network's log odds, from the line's own evidence. */
    scoreOf(line: number, target: string, view: "all"|"said"|"code" = "all"): number {
        return this.scores[line]?.[view](target) ?? never;
    }

    rowOf(candidate: Candidate): Map<string, number> {
        const row = new Map<string, number>();
        const add: Add = (column, value) => row.set(column, Number(value));
        this.addOwnScores(candidate, add);
        this.addRivals(candidate, add);
        this.addRelations(candidate, add);
        this.addTies(candidate, add);
        this.addWording(candidate, add);
        return row;
    }

    /** The likeliest line for the event other than this one, or -1. */
    private rivalOf(line: number, event: string): number {
        return this.rankings.get(event)?.find((other) => other !== line) ?? -1;
    }

    private rivalOdds(line: number, event: string): number {
        return this.scoreOf(this.rivalOf(line, event), event);
    }

    private addOwnScores({line, meaning: {event, subject, action, partner, rank}}: Candidate, add: Add): void {
        for (const view of ["all", "said", "code"] as const) {
            const score = (target: string): number => this.scoreOf(line, target, view);
            add(`${view} event`, score(event));
            add(`${view} over partner`, score(event) - score(partner));
            add(`${view} over rival`, score(event) - this.scoreOf(this.rivalOf(line, event), event, view));
            add(`${view} subject`, score(subject));
            add(`${view} action`, score(action));
            add(`${view} any`, score("any"));
        }
        const home = (of: Concept): number => this.scoreOf(line, `home:${of}`);
        add("home", home(subject));
        add("other home", most(subjects.filter((each) => each !== subject).map(home)));
        add("teleport's home", home("teleport"));
        compared.forEach((each) => add(`is ${each.event}`, each.event === event));
        add("opens", action === "open");
        add("closes", action === "close");
        add("main", rank === "main");
        Object.entries(this.evidence[line]?.traits ?? {}).forEach(([trait, value]) => add(trait, value));
    }

    private addRivals({line, meaning: {event, partner}}: Candidate, add: Add): void {
        const odds = (of: string): number => this.scoreOf(line, of);
        const lead = (of: string): number => odds(of) - this.rivalOdds(line, of);
        const others = meanings.map((each) => each.event).filter((each) => each !== event);
        const isPresent = (each: Meaning): boolean =>
            each.rank === "main" && this.rivalOdds(line, each.event) > leastOddsOfPresent;
        add("rival", this.rivalOdds(line, event));
        add("place", Math.min(this.rankings.get(event)?.indexOf(line) ?? 0, leastCandidates));
        add("over other events", odds(event) - most(others.map(odds)));
        add("lead over other events",
            lead(event) - most(others.filter((each) => odds(each) > leastOddsOfCandidate).map(lead)));
        add("partner", this.rivalOdds(line, partner));
        const present = meanings.filter(isPresent).map((each) => this.rivalOf(line, each.event));
        add("main events elsewhere", present.length);
        // Code that nothing uses is dead only in a client whose other parts are used.
        for (const trait of ["called", "mentioned", "imported"]) {
            const holds = (of: number): number => Number(this.evidence[of]?.traits[trait] ?? 0);
            add(`${trait} over rival`, holds(line) - holds(this.rivalOf(line, event)));
            add(`${trait} over others`, holds(line) - present.filter(holds).length / Math.max(1, present.length));
        }
    }

    private addRelations({line, meaning: {event, subject, partner}}: Candidate, add: Add): void {
        for (const relation of relations) {
            const lines = this.evidence[line]?.related[relation] ?? [];
            const best = (target: string): number => most(lines.map((other) => this.scoreOf(other, target)));
            // 0 if the client's likeliest line for the event is among them.
            const behind = (of: string): number => (lines.length > 0 ? best(of) - this.rivalOdds(line, of) : 2 * never);
            add(`${relation} rival`, best(event) - this.scoreOf(line, event));
            add(`${relation} partner`, best(partner));
            add(`${relation} partner behind`, behind(partner));
            add(`${relation} subject`, best(subject));
            add(`${relation} teleport`, best("home:teleport"));
            add(`${relation} start behind`, behind("teleport_started"));
            add(`${relation} loading behind`, behind("loading_opened"));
            add(`${relation} sending behind`, behind("load_done_sent"));
        }
    }

    /** Another system may log just as a cover does, but no teleport comes to it. */
    private addTies({line, meaning: {event, subject}}: Candidate, add: Add): void {
        const steps = (from: number, to: number): number => {
            const file = this.evidence[to]?.file;
            return (file && this.evidence[from]?.steps.get(file)) ?? apart;
        };
        const bestOf = (holds: (meaning: Meaning) => boolean): number[] =>
            meanings
                .filter(
                    (each) =>
                        each.rank === "main" && holds(each) && this.rivalOdds(line, each.event) > leastOddsOfPresent)
                .map((each) => this.rivalOf(line, each.event));
        const teleports = bestOf((each) => each.subject === "teleport");
        const others = bestOf((each) => each.subject !== "teleport" && each.subject !== subject);
        const least = (all: number[]): number => (all.length > 0 ? Math.min(...all) : -1);
        const tiesOf = (of: number): number[] =>
            [least(teleports.map((each) => steps(each, of))), least(teleports.map((each) => steps(of, each))),
             least(others.map((each) => steps(of, each))), least(others.map((each) => steps(each, of)))];
        const isTied = (of: number): boolean =>
            tiesOf(of).slice(subject === "teleport" ? 2 : 0).some((count) => count >= 0 && count < apart);
        const tiedOthers = others.filter((other) => teleports.some((each) => steps(each, other) < apart)).length;
        ["from teleport", "to teleport", "to others", "from others"].forEach(
            (way, index) => add(`steps ${way}`, tiesOf(line)[index] ?? -1));
        add("tied", isTied(line));
        add("rival tied", isTied(this.rivalOf(line, event)));
        add("tied others", tiedOthers);
        add("left out", isTied(line) ? -1 : tiedOthers);
        add("lines", Math.log2(this.evidence.length));
    }

    /** "Veil sound off" has a word more than "veil on" and "veil off", and is about something else. */
    private addWording({line, meaning: {event, subject, action, partner}}: Candidate, add: Add): void {
        const {message, later, tag, function: name} = this.evidence[line]?.quotes ?? {};
        const words = message?.words ?? [];
        for (const [role, other] of [["partner", partner], ["rival", event]] as const) {
            for (const part of ["message", "keys"] as const) {
                const tokensOf = (of: number): string[] => spellingsOf(this.evidence[of]?.quotes[part]?.words ?? []);
                const [own, theirs] = [tokensOf(line), tokensOf(this.rivalOf(line, other))];
                add(`${part} shared with ${role}`,
                    own.filter((token) => theirs.includes(token)).length / Math.max(1, own.length));
                add(`${part} longer than ${role}`, (own.length + 1) / (theirs.length + 1));
            }
        }
        const known = words.filter(({concepts}) => concepts.length > 0);
        add("words", words.length);
        add("later words", later?.words.length ?? 0);
        add("unknown words", words.length - known.length);
        add("other words", known.filter((word) => !has([word], subject, action, "filler", "teleport", "view")).length);
        add("says subject", has([...words, ...(tag?.words ?? [])], subject));
        add("says action", has(words, action));
        add("named after subject", has(name?.words ?? [], subject));
        const className = this.evidence[line]?.quotes.class?.words ?? [];
        add("class named after subject", has(className, subject));
        add("unknown words in class", className.filter(({concepts}) => concepts.length === 0).length);
        add("subject named at all",
            [message, tag, name].some((each) => has(each?.words ?? [], subject)) || has(className, subject));
        add("named after action", has(name?.words ?? [], action));
        const {class: owner, file, comment, classComment} = this.evidence[line]?.quotes ?? {};
        for (const concept of["retired", "mirror", "other"] as const) {
            add(`stands in ${concept}`,
                [name, owner, file, comment, classComment].some((each) => has(each?.words ?? [], concept)));
        }
        for (const qualifier of qualifiers) {
            add(`says ${qualifier}`, has(words, qualifier));
            add(`later says ${qualifier}`, has(later?.words ?? [], qualifier));
        }
    }
}
