// Who calls whom. Calls are indexed by name and resolved only when asked for, which few ever are.
import {addTo, Evaluator} from "./evaluator";
import {EventBus} from "./event_bus";
import {Call, Expr, nameOf, Routine, SourceFile, Step, Unit} from "./outline";

export type CallStep = Step&{expr: Call};

/** A base class calls these in every system of the game, which ties none of them to another. */
const lifeCycle = /init|bind|create|destroy|dispose|register|tick|update|clear/i;

export function isCall(step: Step): step is CallStep {
    return step.expr.kind === "call";
}

export class CallGraph {
    readonly callsByName = new Map<string, CallStep[]>();
    private readonly routinesByName = new Map<string, Routine[]>();
    private readonly hooksByCause = new Map<string, Routine[]>();
    readonly bus: EventBus;
    private readonly callees = new Map<Routine, Routine[]>();

    constructor(files: SourceFile[], private readonly evaluator: Evaluator) {
        for (const file of files) {
            for (const unit of file.units) {
                for (const routine of unit.routines) {
                    addTo(this.routinesByName, routine.name, routine);
                    const cause = unit.base && /^on(?:before|after)?(\w+?)(?:async)?$/i.exec(routine.name)?.[1];
                    if (cause) {
                        addTo(this.hooksByCause, cause.toLowerCase(), routine);
                    }
                    for (const step of routine.steps) {
                        if (isCall(step)) {
                            const name = nameOf(step.expr.callee);
                            const original = step.expr.callee.kind === "name" ? file.imports.get(name)?.name : name;
                            addTo(this.callsByName, original && original !== "default" ? original : name, step);
                        }
                    }
                }
            }
        }
        this.bus = new EventBus(this.callsByName, (named) => this.targetOf(named));
    }

    /** The function that an expression names. Where no type tells it, the receiver's name or a unique name does. */
    targetOf(callee: Expr): Routine|undefined {
        const named = this.routinesByName.get(nameOf(callee)) ?? [];
        if (callee.kind !== "name" && (named.length === 0 || callee.kind === "routine" || callee.kind === "call")) {
            return undefined;
        }
        const value = this.evaluator.valueOf(callee);
        if (value.kind === "routine" || callee.kind !== "member") {
            return value.kind === "routine" ? value.routine : named.length === 1 ? named[0] : undefined;
        }
        // A service locator, as in `inject(Overlay).show()`, is given the class.
        const [located, more] = callee.of.kind === "call" ? callee.of.args : [];
        const single = callee.of.kind === "call" ? callee.of.callee : callee.of;
        const isInstance =
            single.kind === "member" && /^(get)?(ins(t|tance)?|singleton|shared|me|current)?$/i.test(single.name);
        const holder = located?.kind === "name" && !more ? located : isInstance ? single.of : callee.of;
        const receiver = nameOf(holder).toLowerCase().replace(/^(m?_|get)/, "");
        const stem = receiver.replace(/s$/, "");
        const exact = named.filter((routine) => routine.unit.name.toLowerCase() === receiver);
        const alike = named.filter((routine) => stem.length > 2 && routine.unit.name.toLowerCase().includes(stem));
        const distinctive = /[a-z][A-Z]/.test(callee.name) ? named : [];
        return [exact, alike, distinctive].find((found) => found.length === 1)?.[0];
    }

    /** `step.run()` may be that method of any class whose name ends in Step, and `this.run()` that of a subclass. */
    private overridesOf(callee: Expr): Routine[] {
        if (callee.kind === "member" && callee.of.kind === "choice") {
            return this.targetsOf([callee.of.yes, callee.of.no].map((of) => ({...callee, of})));
        }
        if (callee.kind === "member" && callee.of.kind === "this" && !lifeCycle.test(callee.name)) {
            const {name} = callee.of.unit;
            return (this.routinesByName.get(callee.name) ?? [])
                .filter(({unit}) => unit.base && nameOf(unit.base) === name);
        }
        const receiver = callee.kind === "member" && (callee.of.kind === "local" || callee.of.kind === "index")
            ? nameOf(callee.of).toLowerCase().replace(/s$/, "")
            : "";
        return receiver.length < 3 ? []
                                   : (this.routinesByName.get(nameOf(callee)) ??
                                      []).filter((routine) => routine.unit.name.toLowerCase().endsWith(receiver));
    }

    callersOf(routine: Routine): CallStep[] {
        return (this.callsByName.get(routine.name) ?? []).filter((step) => this.targetOf(step.expr.callee) === routine);
    }

    /** A base class's `show()` calls the `onShow` of the class that is shown. */
    private hooksOf(callee: Expr): Routine[] {
        const name = nameOf(callee).replace(/Async$/, "");
        const hooks = this.hooksByCause.get(name.toLowerCase());
        const receiver = hooks && callee.kind === "member" ? this.evaluator.valueOf(callee.of) : undefined;
        return hooks?.filter(({unit}) => receiver?.kind === "unit" && receiver.unit === unit) ?? [];
    }

    /** A task that is made is run later, by the tree or queue that it is given to. */
    private workOf({callee, isNew}: Call): Routine[] {
        const made = isNew && callee.kind === "name" ? this.evaluator.valueOf(callee) : undefined;
        return made?.kind === "unit" && (made.unit.base || /(Phase|State|Step|Task|Command)$/.test(made.unit.name))
            ? made.unit.routines.filter(({name}) => /^(on)?(enter|start|run|execute|tick)$/i.test(name))
            : [];
    }

    calleesOfCall(call: Call): Routine[] {
        return [
            ...this.bus.handlersOf(call), ...this.overridesOf(call.callee), ...this.hooksOf(call.callee),
            ...this.workOf(call),
            ...this.targetsOf([call.callee, ...call.args.filter((argument) => argument.kind === "member")])
        ];
    }

    private targetsOf(names: Expr[]): Routine[] {
        return names.map((each) => this.targetOf(each)).filter((each): each is Routine => each !== undefined);
    }

    /** The class or file whose member or function the expression reads. */
    holderOf(expr: Expr): Unit|undefined {
        const holder = expr.kind === "member" ? this.evaluator.valueOf(expr.of) : undefined;
        return holder?.kind === "unit" ? holder.unit
            : expr.kind === "call"     ? this.targetOf(expr.callee)?.unit
                                       : undefined;
    }

    /** The classes and files of the functions that a file imports. */
    importedBy({imports, units: [top]}: SourceFile): Unit[] {
        const values =
            top ? [...imports.keys()].map((name) => this.evaluator.valueOf({kind: "name", name, unit: top})) : [];
        return values
            .map(
                (value) =>
                    (value.kind === "unit"          ? value.unit
                         : value.kind === "routine" ? value.routine.unit
                                                    : undefined))
            .filter((unit): unit is Unit => unit !== undefined);
    }

    /** The calls of `show()` that come to this `onShow`. */
    causesOf(hook: Routine): CallStep[] {
        const cause = [...this.hooksByCause].find(([, hooks]) => hooks.includes(hook))?.[0];
        const names = cause
            ? [...this.callsByName.keys()].filter((name) => name.toLowerCase().replace(/async$/, "") === cause)
            : [];
        return ([] as CallStep[])
            .concat(...names.map((name) => this.callsByName.get(name) ?? []))
            .filter(({expr}) => this.hooksOf(expr.callee).includes(hook));
    }

    /** What the routine calls, or hands to something else as a callback. */
    calleesOf(routine: Routine): Routine[] {
        let found = this.callees.get(routine);
        if (!found) {
            const called = routine.steps.filter(isCall).map(({expr}) => this.calleesOfCall(expr));
            found = [...new Set(([] as Routine[]).concat(...called))];
            this.callees.set(routine, found);
        }
        return found;
    }

    /** Every routine that `starts` come to within so many calls, with the start that it came from. */
    reachedFrom(starts: Routine[], mostCalls: number): Map<Routine, Routine> {
        const reached = new Map<Routine, Routine>();
        let edge = starts;
        for (let calls = 0; calls < mostCalls; ++calls) {
            const next: Routine[] = [];
            for (const caller of edge) {
                for (const callee of this.calleesOf(caller).filter((each) => !reached.has(each))) {
                    reached.set(callee, (calls > 0 && reached.get(caller)) || caller);
                    next.push(callee);
                }
            }
            edge = next;
        }
        return reached;
    }
}
