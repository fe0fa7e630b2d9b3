// Finds the client's timing and distance constants: under the game's names, or else under names that say the same.
import {addTo, Evaluator} from "./code/evaluator";
import {Expr, lineAt, SourceFile, Unit} from "./code/outline";
import {ConstantValue, FoundConstant, KnownConstant} from "./protocol";
import {Roles} from "./events/roles";
import {isForeign} from "./words/names";
import {Value} from "./code/values";
import {Concept} from "./words/vocabulary";
import {has, Word, wordsOf} from "./words/wording";

/** What a constant is about, and patterns that its name's words must all match. */
type Description = [subjects: Concept[], ...patterns: RegExp[]];

const interval = /interval|period|every|poll|cd\b/;
const spacing = /spacing|horizontal|grid|spread|step|pitch/;
const depth = /depth|vertical|down|below/;

const descriptions = new Map<string, Description>([
    ["ground_probe.spacing_cm", [["ground"], spacing]],
    ["ground_probe.start_above_cm", [["ground"], /above|\bup\b|lift/]],
    ["ground_probe.depth_cm", [["ground"], depth]],
    ["ground_probe.interval_ms", [["ground"], interval]],
    ["ground_probe.release_after_tries", [["ground"], /max|limit/, /tries|attempt|retr|count/]],
    ["stall.alarm_interval_ms", [["stall"], /interval|period|every|alarm/]],
    ["load_done.max_attempts", [["loadDone"], /max|limit/, /tries|attempt|send/]],
    ["load_done.backoff_ms", [["loadDone"], /backoff|ladder|delay|interval|schedule/]],
    ["load_done.window_ms", [["loadDone"], /window|budget|deadline/]],
    ["masks.promote_distance_m", [["promote"], /dist|threshold|range|met(er|re)/]],
    ["sequence.enter_wait_timeout_ms", [["sequence"], /wait|gate/, /timeout/]],
    ["sequence.enter_backstop_timeout_ms", [["sequence"], /backstop|fallback/]],
    ["reborn.update_interval_ms", [["reborn"], /update|record|refresh|save|sample/, interval]],
    ["reborn.min_move_cm", [["reborn"], /min/, /move|dist/]],
    ["reborn.probe_spacing_cm", [["reborn"], spacing]],
    ["reborn.probe_depth_cm", [["reborn"], /probe|trace|ray|vertical/, depth]],
    ["reborn.safe_depth_cm", [["reborn"], /safe/, /depth/]],
    ["reborn.z_check_interval_ms", [["reborn"], /\bz\b|height/, interval]],
    ["reborn.default_min_z_cm", [["reborn"], /min_z|kill_z|floor/]],
    ["reborn.black_screen_ms", [["reborn"], /black|curtain/, /time|ms|duration|hold|sec/]],
]);

const unitWords: [RegExp, string][] = [
    [/ (ms|millis|milliseconds?|msec)$/, "ms"],
    [/ (s|secs?|seconds?)$/, "s"],
    [/ (cm|centimet(er|re)s?)$/, "cm"],
    [/ (m|met(er|re)s?)$/, "m"],
];
const unitSizes = new Map([["ms", 1], ["s", 1000], ["cm", 1], ["m", 100]]);
/** A renamed constant that is further than this factor from the game's value is probably in another unit. */
const mostFactor = 8;

interface Declared {
    name: string;
    value: Expr;
    unit: Unit;
    /** The function that it is declared in, if any. */
    routine: string;
    pos: number;
}

function plainName(name: string): string {
    return name.replace(/_/g, "").toLowerCase();
}

function constantIn(value: Value): ConstantValue|undefined {
    if (value.kind === "list") {
        const items = value.items.map(constantIn);
        return items.length > 0 && items.every((item): item is number => typeof item === "number") ? items : undefined;
    }
    return value.kind === "fixed" && typeof value.value !== "string" && Number.isFinite(Number(value.value))
        ? value.value
        : undefined;
}

function declarationsOf(file: SourceFile): Declared[] {
    const all: Declared[] = file.numbers.map(
        ({name, value, routine, pos}) => ({name, value, unit: routine.unit, routine: routine.name, pos}));
    for (const unit of file.units) {
        unit.members.forEach(({value, pos, readonly}, name) => {
            // A switch may be a function that only returns its setting.
            const returned = value?.kind === "routine" ? value.routine.returns : [value];
            if (returned.length === 1 && returned[0] && returned[0].kind !== "unit" &&
                (readonly || !file.assigned.has(name))) {
                all.push({name, value: returned[0], unit, routine: "", pos});
            }
        });
    }
    return all;
}

export class ConstantFinder {
    constructor(
        private readonly known: KnownConstant[], private readonly evaluator: Evaluator, private readonly roles: Roles) {
    }

    find(files: SourceFile[]): FoundConstant[] {
        const byGameName =
            new Map(this.known.filter((each) => each.gameName).map((each) => [plainName(each.gameName), each]));
        const named = new Map<string, FoundConstant[]>();
        const described = new Map<string, FoundConstant[]>();
        for (const file of files) {
            const related = file.units.some((unit) => this.roles.of(unit)) ||
                /defin|const|config|tun|setting|param/i.test(file.name) ||
                has(this.roles.wordsOf(file.name), "teleport", "journey", "reborn");
            for (const declared of declarationsOf(file)) {
                const known = byGameName.get(plainName(declared.name));
                if (known && this.belongsTo(known, declared)) {
                    addTo(named, known.key, this.found(known, declared, true));
                } else if (related && !isForeign(declared.unit)) {
                    const [only, second] = this.known.filter((each) => this.describes(each, declared));
                    const found = only && !second ? this.found(only, declared, false) : undefined;
                    if (found?.value !== undefined) {
                        addTo(described, found.key, found);
                    }
                }
            }
        }
        return ([] as FoundConstant[]).concat(...this.known.map(({key}) => {
            const all = named.get(key) ?? described.get(key) ?? [];
            const valued = all.filter((each) => each.value !== undefined);
            const likely = valued.some((each) => each.certain) ? valued.filter((each) => each.certain) : valued;
            const agree = new Set(likely.map((each) => String(each.value))).size <= 1;
            return agree ? (likely.length > 0 ? likely : all).slice(0, 1)
                         : likely.map((each) => ({...each, certain: false}));
        }));
    }

    private wordsAround({unit, routine}: Declared): Word[] {
        const role = this.roles.of(unit);
        const words = this.roles.wordsOf(`${unit.outer?.name ?? ""} ${unit.name} ${routine}`);
        return [
            ...words,
            {text: "", concepts: [...(role ? [role] : []), ...(has(words, "fall") ? ["reborn" as const] : [])]}
        ];
    }

    /** A name such as SafeDepth is the game's only in the reborn's own code. */
    private belongsTo(known: KnownConstant, declared: Declared): boolean {
        const general = known.key.startsWith("reborn.") && wordsOf(known.gameName).length <= 3 &&
            !has(wordsOf(known.gameName), "reborn");
        return !isForeign(declared.unit) && (!general || has(this.wordsAround(declared), "reborn"));
    }

    private describes(known: KnownConstant, declared: Declared): boolean {
        const [subjects, ...patterns] = descriptions.get(known.key) ?? [[]];
        const own = this.roles.wordsOf(declared.name);
        const text = own.map((word) => word.text).join(" ");
        if (subjects.length === 0 || has(own, "other") || !patterns.every((pattern) => pattern.test(text))) {
            return false;
        }
        const all = [...own, ...this.wordsAround(declared)];
        const ownSubject = has(own, "stall", "promote", "loadDone", "sequence");
        return has(ownSubject ? own : all, ...subjects) && has(all, "reborn") === subjects.includes("reborn") &&
            !has(all, "blink");
    }

    private found(known: KnownConstant, declared: Declared, byGameName: boolean): FoundConstant {
        const {name, unit: {file}, pos} = declared;
        const place = {key: known.key, name, file: file.name, line: lineAt(file, pos)};
        const raw = constantIn(this.evaluator.valueOf(declared.value));
        const words = this.roles.wordsOf(name);
        const text = ` ${words.map((word) => word.text).join(" ")}`;
        const unit = byGameName ? known.unit : unitWords.find(([pattern]) => pattern.test(text))?.[1] ?? known.unit;
        const sameKind = typeof raw === typeof known.usual && unit.endsWith("s") === known.unit.endsWith("s");
        if (raw === undefined || !sameKind) {
            return {...place, certain: false};
        }
        const scale = (unitSizes.get(unit) ?? 1) / (unitSizes.get(known.unit) ?? 1);
        const convert = (number: number): number => Number((number * scale).toPrecision(12));
        const value = typeof raw === "boolean" ? raw : typeof raw === "number" ? convert(raw) : raw.map(convert);
        const firstOf = (each: ConstantValue): number => Number(Array.isArray(each) ? each[0] : each);
        const factor = firstOf(value) / firstOf(known.usual);
        const patterns = descriptions.get(known.key)?.slice(1) as RegExp[] | undefined;
        const strange = words.some(
            (word) => word.concepts.length === 0 && !/^(default|max|time|delay)$/.test(word.text) &&
                !patterns?.some((pattern) => pattern.test(word.text)) &&
                !unitWords.some(([pattern]) => pattern.test(` ${word.text}`)));
        return {...place, value, certain: byGameName || (!strange && factor <= mostFactor && factor >= 1 / mostFactor)};
    }
}
