// Follows names across files, and folds constants, joined strings and one-line functions. Nothing is ever run.
import * as path from "path";
import * as ts from "typescript";
import {Call, Expr, Local, Member, nameOf, Routine, SourceFile, Unit} from "./outline";
import {Bound, either, hole, isText, joined, nothingBound, printedForm, Value} from "./values";

/** Bounds the work on one expression, which may refer to itself. */
const mostSteps = 400;

const arithmetic = new Map<ts.SyntaxKind, (left: number, right: number) => number>([
    [ts.SyntaxKind.PlusToken, (left, right) => left + right],
    [ts.SyntaxKind.MinusToken, (left, right) => left - right],
    [ts.SyntaxKind.AsteriskToken, (left, right) => left * right],
    [ts.SyntaxKind.SlashToken, (left, right) => left / right],
    [ts.SyntaxKind.AsteriskAsteriskToken, (left, right) => left ** right],
    [ts.SyntaxKind.LessThanLessThanToken, (left, right) => left << right],
    [ts.SyntaxKind.BarToken, (left, right) => left | right],
]);

/** The framework's own constants, for a source folder that does not hold them. */
const frameworkConstants = new Map([["InverseMillisecond", 1000], ["Millisecond", 0.001]]);

/** The function, which then works out each key's result only once. */
export function remembered<Key, Result>(find: (key: Key) => Result): (key: Key) => Result {
    const known = new Map<Key, Result>();
    return (key) => known.get(key) ?? known.set(key, find(key)).get(key) as Result;
}

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
    const list = lists.get(key);
    if (list) {
        list.push(item);
    } else {
        lists.set(key, [item]);
    }
}

function fixed(value: string|number|boolean, name = ""): Value {
    return {kind: "fixed", value, name};
}

export class Evaluator {
    private readonly modules = new Map<string, Unit>();
    private readonly declaring = new Map<string, Unit[]>();
    private stepsLeft = 0;

    constructor(files: SourceFile[]) {
        for (const {name, units: [top]} of files) {
            if (top) {
                this.modules.set(name.slice(0, name.lastIndexOf(".")), top);
                top.members.forEach((_, member) => addTo(this.declaring, member, top));
            }
        }
    }

    valueOf(expr: Expr, bound: Bound = nothingBound): Value {
        this.stepsLeft = mostSteps;
        return this.evaluate(expr, bound);
    }

    argumentsOf(call: Call, bound: Bound): Value[] {
        this.stepsLeft = mostSteps;
        return this.evaluateAll(call.args, bound);
    }

    /** What the routine's parameters are in one call of it. */
    bind(routine: Routine, args: Value[], outer: Bound): Bound {
        const bound = new Map(outer);
        routine.parameters.forEach((parameter, index) => {
            const given: Value|undefined = parameter.rest ? {kind: "list", items: args.slice(index)} : args[index];
            bound.set(
                parameter, given ?? (parameter.value ? this.evaluate(parameter.value, outer) : hole(parameter.name)));
        });
        return bound;
    }

    private evaluateAll(exprs: Expr[], bound: Bound): Value[] {
        const values: Value[] = [];
        for (const expr of exprs) {
            const value = this.evaluate(expr.kind === "spread" ? expr.of : expr, bound);
            values.push(...(expr.kind === "spread" && value.kind === "list" ? value.items : [value]));
        }
        return values;
    }

    private evaluate(expr: Expr, bound: Bound): Value {
        if (--this.stepsLeft < 0) {
            return hole("");
        }
        switch (expr.kind) {
            case "literal":
                return fixed(expr.value);
            case "name":
                return this.lookUp(expr.name, expr.unit);
            case "this":
                return bound.get(expr.unit) ?? {kind: "unit", unit: expr.unit, bound};
            case "unit":
                return {kind: "unit", unit: expr.unit, bound};
            case "local":
                return bound.get(expr.local) ?? this.evaluateLocal(expr.local, bound);
            case "member":
                return this.memberOf(this.evaluate(expr.of, bound), expr.name);
            case "index":
                return this.elementOf(this.evaluate(expr.of, bound), this.evaluate(expr.at, bound), nameOf(expr));
            case "operation":
                return this.operate(expr.operator, this.evaluate(expr.left, bound), this.evaluate(expr.right, bound));
            case "choice": {
                const condition = this.evaluate(expr.condition, bound);
                const taken = condition.kind === "fixed" ? [condition.value ? expr.yes : expr.no] : [expr.yes, expr.no];
                const options = taken.map((each) => this.evaluate(each, bound));
                return options.length === 1 || options.some(isText) ? either(options, "") : hole(nameOf(expr.yes));
            }
            case "list":
                return {kind: "list", items: this.evaluateAll(expr.items, bound)};
            case "record":
                return {kind: "record", entries: expr.entries, bound};
            case "routine":
                return {kind: "routine", routine: expr.routine, bound};
            case "call":
                return this.resultOf(expr, bound);
            default:
                return hole("");
        }
    }

    private instanceOf(type: Expr|undefined): Value|undefined {
        const value = type && this.evaluate(type, nothingBound);
        return value?.kind === "unit" && value.unit.kind === "class" ? value : undefined;
    }

    private evaluateLocal(local: Local, bound: Bound): Value {
        const value = local.value && !local.parameterOf ? this.evaluate(local.value, bound) : undefined;
        if (value && (value.kind !== "hole" || value.parameter)) {
            return value;
        }
        return this.instanceOf(local.type) ?? {...hole(local.name), ...(local.parameterOf && {parameter: local})};
    }

    private evaluateMember(unit: Unit, name: string, member: Member, bound: Bound): Value {
        const value = member.value ? this.evaluate(member.value, bound) : hole(name);
        // A class's plain number is a counter's or a flag's first value, which other files may change too.
        const counts = unit.kind === "class" && member.value?.kind === "literal" && !isText(value);
        const varies = !member.readonly && (counts || unit.file.assigned.has(name));
        if (value.kind === "hole" || (varies && value.kind !== "unit" && value.kind !== "routine")) {
            return this.instanceOf(member.type) ?? hole(name);
        }
        return value.kind === "fixed" ? fixed(value.value, value.name || name) : value;
    }

    private moduleAt(from: string, file: SourceFile): Unit|undefined {
        const stem = path.posix.join(path.posix.dirname(file.name), from.replace(/\.js$/, ""));
        return this.modules.get(stem) ?? this.modules.get(`${stem}/index`);
    }

    private lookUp(name: string, from: Unit): Value {
        for (let unit: Unit|undefined = from; unit; unit = unit.outer) {
            const member = unit.kind === "class" || unit.kind === "object" ? undefined : unit.members.get(name);
            if (member) {
                return this.evaluateMember(unit, name, member, nothingBound);
            }
        }
        const imported = from.file.imports.get(name);
        const module = imported && this.moduleAt(imported.from, from.file);
        const original = imported?.name ?? name;
        if (module && original === "*") {
            return {kind: "unit", unit: module, bound: nothingBound};
        }
        if (module && (module.members.has(original) || module.file.imports.has(original)) && --this.stepsLeft > 0) {
            return this.lookUp(original, module);
        }
        // A path alias, an `export *` or a global: the name must then be declared once, or in a file of that name.
        const all = this.declaring.get(original) ?? [];
        const [only, second] = all.length > 1 ? all.filter((unit) => imported?.from.endsWith(`/${unit.name}`)) : all;
        return only && !second ? this.lookUp(original, only) : hole(name);
    }

    private memberOf(of: Value, name: string): Value {
        if (of.kind === "record") {
            const entry = of.entries.find(([key]) => key === name);
            return entry ? this.evaluate(entry[1], of.bound) : hole(name);
        }
        if (of.kind === "unit") {
            const member = of.unit.members.get(name);
            if (member || of.unit.kind === "file") {
                return member ? this.evaluateMember(of.unit, name, member, of.bound) : this.lookUp(name, of.unit);
            }
            const base = of.unit.base && this.evaluate(of.unit.base, nothingBound);
            return base?.kind === "unit" ? this.memberOf({...base, bound: this.bindBase(of.unit, base, of.bound)}, name)
                                         : hole(name);
        }
        const known = of.kind === "hole" && of.name === "TimeUtil" ? frameworkConstants.get(name) : undefined;
        return known === undefined ? hole(name) : fixed(known, name);
    }

    /** A base class's code sees the derived class's members, and the arguments that this gave to super(). */
    private bindBase(derived: Unit, base: Value&{kind: "unit"}, bound: Bound): Bound {
        const steps = derived.routines.find((routine) => routine.name === "constructor")?.steps ?? [];
        const call = steps.find(({expr}) => expr.kind === "call" && nameOf(expr) === "super")?.expr;
        const made = base.unit.members.get("constructor")?.value;
        const built = call?.kind === "call" && made?.kind === "routine"
            ? this.bind(made.routine, this.evaluateAll(call.args, bound), bound)
            : bound;
        const self = bound.get(derived) ?? {kind: "unit", unit: derived, bound};
        return new Map(built).set(base.unit, self);
    }

    private elementOf(of: Value, at: Value, name: string): Value {
        const ofEnum = of.kind === "unit" && of.unit.kind === "enum";
        if (at.kind !== "fixed") {
            // The callers of a function that looks its parameter up in a table choose the entry.
            const chosen = at.kind === "hole" && (of.kind === "unit" || of.kind === "record");
            return chosen ? {...at, byName: ofEnum} : hole(name);
        }
        if (ofEnum && typeof at.value === "number") {
            return at.name ? fixed(at.name, at.name) : hole(name);
        }
        if (of.kind === "list") {
            return of.items[Number(at.value)] ?? hole(name);
        }
        const entry = this.memberOf(of, String(at.value));
        return entry.kind === "hole" && at.name ? this.memberOf(of, at.name) : entry;
    }

    private operate(operator: ts.SyntaxKind, left: Value, right: Value): Value {
        const bothUnknown = left.kind === "hole" && right.kind === "hole";
        if (operator === ts.SyntaxKind.PlusToken && (isText(left) || isText(right) || bothUnknown)) {
            return joined(left, right);
        }
        if (operator === ts.SyntaxKind.QuestionQuestionToken || operator === ts.SyntaxKind.BarBarToken) {
            return left;
        }
        const compute = arithmetic.get(operator);
        if (compute && left.kind === "fixed" && right.kind === "fixed") {
            return fixed(compute(Number(left.value), Number(right.value)));
        }
        return hole(left.kind === "hole" && left.name ? left.name : right.kind === "hole" ? right.name : "");
    }

    private resultOf(call: Call, bound: Bound): Value {
        const name = nameOf(call.callee);
        const args = this.evaluateAll(call.args, bound);
        const receiver = call.callee.kind === "member" ? this.evaluate(call.callee.of, bound) : undefined;
        const [record] = args;
        if (name === "entries" && record?.kind === "record") {
            const pairs = record.entries.map(
                ([key, value]): Value => ({kind: "list", items: [fixed(key), this.evaluate(value, record.bound)]}));
            return {kind: "list", items: pairs};
        }
        const text = textFrom(name, receiver, args);
        if (text) {
            return text;
        }
        const callee = receiver ? this.memberOf(receiver, name) : this.evaluate(call.callee, bound);
        if (callee.kind === "unit" && call.isNew) {
            const made = this.memberOf(callee, "constructor");
            return {
                ...callee,
                bound: made.kind === "routine" ? this.bind(made.routine, args, nothingBound) : nothingBound
            };
        }
        const [result, second] = callee.kind === "routine" ? callee.routine.returns : [];
        if (callee.kind === "routine" && result && !second) {
            return this.evaluate(result, this.bind(callee.routine, args, callee.bound));
        }
        const passesOn = ["toString", "toFixed", "ToString", "String", "round", "floor", "stringify"].includes(name);
        const source = name.toLowerCase().startsWith("to") ? receiver : args[0];
        return passesOn && source?.kind === "hole" ? source : hole(name);
    }
}

/** The result of the usual ways to put a string together. */
function textFrom(method: string, receiver: Value|undefined, args: Value[]): Value|undefined {
    const [first] = args;
    if (method === "concat" && receiver && isText(receiver)) {
        return args.reduce(joined, receiver);
    }
    if (method === "join" && receiver?.kind === "list") {
        const between = first ?? fixed(",");
        return receiver.items.reduce(
            (text, item, index) => joined(index ? joined(text, between) : text, item), fixed(""));
    }
    const pattern = ["format", "sprintf"].includes(method.toLowerCase()) && first ? printedForm(first) : undefined;
    let next = 0;
    return pattern?.split(/(\{\d+\}|%[sdf])/).reduce((text: Value, piece, index) => {
        const argument =
            index % 2 === 0 ? fixed(piece) : args[1 + (piece[0] === "%" ? next++ : Number(piece.slice(1, -1)))];
        return joined(text, argument ?? hole(""));
    }, fixed(""));
}
