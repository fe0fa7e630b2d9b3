// One log call may stand for several events, as `cover shown: ${kind}` does. It then counts as one line for each value.
import {LogLine} from "../code/log_calls";
import {Passed, PassedValues} from "../code/passed_values";
import {Hole, Value} from "../code/values";
import {labelAtEnd, textOf} from "../evidence/sentence";
import {isForeign} from "../words/names";
import {Concept} from "../words/vocabulary";
import {has, wordsOf} from "../words/wording";

const mostVariants = 16;
const contrasts: Concept[][] =
    [["black", "loading", "mask", "veil", "seamless"], ["open", "close"], ["begin", "finish"]];

/** The values of a hole, if they tell covers or actions apart. An owner's name tells neither. */
function contrastingValues(hole: Hole, values: PassedValues): Passed[] {
    if (!hole.parameter || has(wordsOf(hole.name), "owner", "reason") || /anim|source|from/i.test(hole.name)) {
        return [];
    }
    const all = [...new Map(values.of(hole).map((each) => [each.printed, each])).values()];
    const differ = contrasts.some((concepts) => {
        const kinds = all.map(({name, printed}) => concepts.find((each) => has(wordsOf(`${name} ${printed}`), each)));
        return new Set(kinds.filter(Boolean)).size > 1;
    });
    return differ && all.length <= mostVariants ? all : [];
}

/**
 * A switch that the line prints, as in ["visible", visible], stands for both the opening and the closing. A value for
 * which a caller passes a word or a number is no switch.
 */
function switchValues(hole: Hole, label: string, values: PassedValues): Passed[] {
    const switches = hole.parameter &&
        /^(is|b)?_?(visible|show|shown|on|open|enabled?|active|显示|开启|是否显示)$/i.test(label) &&
        values.of(hole).length === 0;
    return switches
        ? [{printed: "true", name: "open", caller: undefined}, {printed: "false", name: "close", caller: undefined}]
        : [];
}

/** The line itself if it has no variants. */
export function variantsOf(line: LogLine, values: PassedValues): LogLine[] {
    const {routine} = line.step;
    const names = [...wordsOf(routine.unit.name), ...wordsOf(routine.name)];
    const presents = has(names, "veil", "curtain", "teleport", "journey") && !isForeign(routine.unit);
    const valuesOf = (value: Value|string, label: string): Passed[] => {
        if (typeof value === "string" || value.kind !== "hole") {
            return [];
        }
        const switched = switchValues(value, label, values);
        return switched.length > 0 && !has(wordsOf(textOf(line)), "close") ? switched
            : presents                                                     ? contrastingValues(value, values)
                                                                           : [];
    };
    for (const [index, part] of line.parts.entries()) {
        const before = line.parts[index - 1];
        const all = valuesOf(part, typeof part !== "string" && typeof before === "string" ? labelAtEnd(before) : "");
        if (all.length > 0) {
            return all.map(
                ({printed}) => ({...line, parts: line.parts.map((each) => (each === part ? printed : each))}));
        }
    }
    for (const field of line.fields) {
        const all = valuesOf(field.value, field.key);
        if (all.length > 0) {
            return all.map(({printed, name}) => {
                const value: Value = {kind: "fixed", value: printed, name};
                return {...line, fields: line.fields.map((each) => (each === field ? {key: field.key, value} : each))};
            });
        }
    }
    return [line];
}
