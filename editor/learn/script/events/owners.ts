// Finds which of a line's values says who holds black, and under which names the callers hold it.
import {LogLine} from "../code/log_calls";
import {spell} from "../code/outline";
import {constantsIn, Passed, PassedValues} from "../code/passed_values";
import {Hole, partsOf} from "../code/values";
import {Owner, Slot} from "../protocol";
import {has} from "../words/wording";
import {Roles} from "./roles";

interface Holding {
    ownerSlot?: number;
    owners: Owner[];
}

const systems = ["teleport", "reborn"] as const;
type System = typeof systems[number];

/** How strongly a passed name is tied to a system. */
const enum Tie {
    None,
    ByFile,
    ByClass,
    ByFunction,
    ByName
}

export class OwnerFinder {
    private readonly work;

    constructor(private readonly values: PassedValues, private readonly roles: Roles) {
        this.work = new Map(systems.map((system) => [system, roles.routinesOf(system)]));
    }

    /** `slots` are the line's holes and then its fields. */
    holdingOf(line: LogLine, slots: Slot[]): Holding {
        const holes = line.parts.filter((part): part is Hole => typeof part !== "string");
        let best: Holding = {owners: []};
        let mostPoints = 0;
        [...holes, ...line.fields.map((field) => field.value)].forEach((value, index) => {
            const given = partsOf(value).find((part) => part !== "");
            const label = `${slots[index]?.key ?? ""} ${slots[index]?.name ?? ""}`;
            const namesOwner = has(this.roles.wordsOf(label), "owner");
            const passed =
                typeof given === "object" ? this.values.of(given) : constantsIn(value, false, line.step.routine);
            const owners = this.ownersAmong(passed.length === 0 && namesOwner ? this.givenToBlack() : passed);
            const namesSystem =
                owners.some(({name, printed}) => has(this.roles.wordsOf(`${name} ${printed}`), ...systems, "journey"));
            const tellsCallersApart = owners.length > 1 && owners.some(({passedBy}) => passedBy === "teleport");
            const points = (namesOwner ? 2 : 0) + (namesSystem ? 3 : 0) + (tellsCallersApart ? 1 : 0);
            if (points > mostPoints &&
                !/count|num|size|total|length|\bms\b|time|sec|duration|fade|alpha|数|时/i.test(
                    label.replace(/Ms\b/, " ms"))) {
                [best, mostPoints] = [{ownerSlot: index, owners}, points];
            }
        });
        return best;
    }

    /** An owner that goes through shared state cannot be followed, but it is given to a call that names black. */
    private givenToBlack(): Passed[] {
        const namesBlack = (text: string): boolean => has(this.roles.wordsOf(text), "black", "curtain");
        const routines = systems.flatMap((system) => this.roles.unitsOf(system).flatMap((unit) => unit.routines));
        return routines.flatMap(({steps}) => steps)
            .flatMap((step) => {
                const given = this.values.givenBy(step);
                return namesBlack([spell(step.expr), ...given.map(({printed}) => printed)].join(" ")) ? given : [];
            })
            .filter(
                ({name, printed}) =>
                    !namesBlack(`${name} ${printed}`) && (name !== "" || /^\w*[a-z]\w*$/i.test(printed)));
    }

    private tieOf({name, printed, caller}: Passed, system: System): Tie {
        const words = this.roles.wordsOf(`${name} ${printed}`);
        const rival = system === "teleport" ? "reborn" : "teleport";
        if (has(words, "other", rival)) {
            return Tie.None;
        }
        if (!caller) {
            return has(words, system, ...(system === "teleport" ? ["journey"] as const: [])) ? Tie.ByFile : Tie.None;
        }
        const isIn = (each: System): boolean =>
            this.work.get(each)?.has(caller) === true || has(this.roles.wordsOf(caller.name), each);
        const role = this.roles.of(caller.unit);
        const isClass = role === system || has(this.roles.wordsOf(caller.unit.name), system);
        const byPlace = isIn(system) && !isIn(rival)                           ? Tie.ByFunction
            : isClass                                                          ? Tie.ByClass
            : !isIn(rival) && this.roles.unitsOf(system).includes(caller.unit) ? Tie.ByFile
                                                                               : Tie.None;
        const byName = has(words, system) || (system === "teleport" && has(words, "journey"));
        return byName && (byPlace !== Tie.None || !role) ? Tie.ByName : byPlace;
    }

    /**
     * One entry for each name. A name belongs to the system that it is tied to most, unless that has a likelier one.
     */
    private ownersAmong(passed: Passed[]): Owner[] {
        const tie = (system: System, some: Passed[]): Tie =>
            Math.max(Tie.None, ...some.map((each) => this.tieOf(each, system)));
        return [...new Map(passed.map((each) => [each.printed, each])).values()].map(({printed, name}) => {
            const own = passed.filter((each) => each.printed === printed);
            const system = systems.find(
                (each) => systems.every((other) => other === each || tie(other, own) < tie(each, own)) &&
                    tie(each, own) >= Math.min(Tie.ByFunction, tie(each, passed)));
            return {printed, name, passedBy: system ?? (own.some(({caller}) => caller) ? "other" : "")};
        });
    }
}
