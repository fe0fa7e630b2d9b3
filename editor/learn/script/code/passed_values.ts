// Finds the constants that a function's callers pass for one of its parameters.
import {CallGraph} from "./call_graph";
import {Evaluator} from "./evaluator";
import {Local, nameOf, Routine, Step} from "./outline";
import {Hole, nothingBound, optionsOf, printedForm, Value} from "./values";

export interface Passed {
    printed: string;
    /** The constant's name, if it has one. */
    name: string;
    /** Absent for an enum's member, which a caller that is out of sight may pass. */
    caller: Routine|undefined;
}

const mostForwardings = 3;

export function constantsIn(value: Value, byName: boolean, caller: Routine|undefined): Passed[] {
    const all: Passed[] = [];
    for (const option of optionsOf(value)) {
        const name = option.kind === "fixed" || option.kind === "hole" ? option.name : "";
        const printed = byName ? name : printedForm(option);
        if (printed && !(option.kind === "fixed" && typeof option.value === "boolean")) {
            all.push({printed, name, caller});
        }
    }
    return all;
}

export class PassedValues {
    constructor(private readonly evaluator: Evaluator, private readonly graph: CallGraph) {}

    of({parameter, byName}: Hole): Passed[] {
        return parameter ? this.passedAs(parameter, byName === true, 0) : [];
    }

    /** The constants among a call's arguments, and in the objects that it is given. */
    givenBy({expr, routine}: Step): Passed[] {
        return (expr.kind === "call" ? expr.args : [])
            .flatMap(
                (argument) => (argument.kind === "record" ? argument.entries.map(([, value]) => value) : [argument]))
            .flatMap((argument) => constantsIn(this.evaluator.valueOf(argument), false, routine));
    }

    /** The constants that the code around a call puts into the variable that it passes. */
    private assignedTo(name: string, caller: Routine, byName: boolean): Passed[] {
        const all: Passed[] = [];
        for (const routine of name ? caller.unit.routines : []) {
            for (const {expr} of routine.steps) {
                if (expr.kind === "operation" && nameOf(expr.left) === name) {
                    all.push(...constantsIn(this.evaluator.valueOf(expr.right), byName, routine));
                }
            }
        }
        return all;
    }

    private passedAs(parameter: Local, byName: boolean, forwardings: number): Passed[] {
        const routine = parameter.parameterOf;
        const all: Passed[] = [];
        const calls = routine && forwardings < mostForwardings
            ? [...this.graph.callersOf(routine), ...this.graph.causesOf(routine), ...this.graph.bus.callsOf(routine)]
            : [];
        for (const step of calls) {
            const args = this.evaluator.argumentsOf(step.expr, nothingBound);
            const value = routine && this.evaluator.bind(routine, args, nothingBound).get(parameter);
            if (value?.kind === "hole" && value.parameter) {
                all.push(...this.passedAs(value.parameter, byName || value.byName === true, forwardings + 1));
            } else if (value?.kind === "hole") {
                all.push(
                    ...constantsIn(value, byName, step.routine), ...this.assignedTo(value.name, step.routine, byName));
            } else if (value) {
                all.push(...constantsIn(value, byName, step.routine));
            }
        }
        const type = parameter.type && this.evaluator.valueOf(parameter.type);
        if (type?.kind === "unit" && type.unit.kind === "enum") {
            for (const name of type.unit.members.keys()) {
                const member = this.evaluator.valueOf({kind: "member", of: {kind: "unit", unit: type.unit}, name});
                all.push(...constantsIn(member, byName, undefined));
            }
        }
        return all;
    }
}
