// Finds for each event the function where its line belongs, in case the client logs none.
import {lineAt, SourceFile} from "../code/outline";
import {EvidenceFinder} from "../evidence/evidence";
import {featuresOf, viewsOf} from "../model/features";
import {Model} from "../model/model";
import {Site} from "../protocol";
import {has, wordsOf} from "../words/wording";
import {meanings} from "./meanings";
import {Roles} from "./roles";

export function sitesOf(files: SourceFile[], finder: EvidenceFinder, roles: Roles, model: Model): Site[] {
    const scored =
        files.flatMap(({units}) => units.filter((unit) => roles.of(unit)))
            .flatMap(({routines}) => routines.filter(({name}) => name !== ""))
            .map(
                (routine) =>
                    ({routine, scores: model.scoresOf(viewsOf(featuresOf(finder.quotesOfRoutine(routine))).code)}));
    return meanings.filter(({rank}) => rank !== "optional").flatMap(({event, subject, action}) => {
        const homes = subject === "reborn" ? [subject] : [subject, "teleport"];
        return scored.filter(({routine}) => homes.includes(roles.of(routine.unit) ?? ""))
            .sort((a, b) => b.scores(event) - a.scores(event))
            .slice(0, 1)
            .map(({routine: {name, unit, pos}}) => ({
                     event,
                     name: unit.kind === "file" ? name : `${unit.name}.${name}`,
                     file: unit.file.name,
                     line: lineAt(unit.file, pos),
                     exact: has(wordsOf(name), action) && (has(wordsOf(name), subject) || roles.of(unit) === subject),
                 }));
    });
}
