// Picks the files whose lines the model weighs. A large client has tens of thousands of lines, which would take it
// longer than the parse.
import {Client} from "../code/client";
import {addTo} from "../code/evaluator";
import {SourceFile, Unit} from "../code/outline";
import {meanings, subjects as homes, wordsForSubject} from "../events/meanings";
import {featuresOf} from "../model/features";
import {Model} from "../model/model";
import {isForeign} from "../words/names";
import {has, wordsOf} from "../words/wording";
import {quote, textOf} from "./sentence";

/** A client of up to so many files is weighed whole. Of a larger one, the nearest are taken. */
const mostFilesOfWhole = 200;
const mostFiles = 90;
/** For each event, the files of so many lines are taken. The code around those of the first few is taken too. */
const linesPerEvent = 6;
const leadingLinesPerEvent = 2;
const filesPerHome = 10;
const mostImporters = 10;

interface Mention {
    file: SourceFile;
    /** How many of the line's words say something else. */
    strangeness: number;
}

/** For each event, the files whose lines name it, from the plainest down. */
function filesByEvent({calls}: Client): SourceFile[][] {
    const found = new Map<string, Mention[]>();
    const wanted = meanings.filter(({rank}) => rank !== "optional")
                       .map((each) => ({...each, subjects: wordsForSubject(each.subject)}));
    const anySubject = [...new Set(wanted.flatMap(({subjects}) => subjects))];
    for (const line of calls.lines) {
        const {name, unit} = line.step.routine;
        const words = isForeign(unit) ? [] : [...wordsOf(textOf(line)), ...wordsOf(name), ...wordsOf(unit.name)];
        for (const {event, subject, subjects, action} of has(words, ...anySubject) ? wanted : []) {
            if (has(words, action) && has(words, ...subjects)) {
                const strange = words.filter((word) => !has([word], ...subjects, action, "filler", "view", "teleport"));
                addTo(found, event, {file: unit.file, strangeness: strange.length + (has(words, subject) ? 0 : 2)});
            }
        }
    }
    return [...found.values()].map(
        (all) => [...new Set(all.sort((a, b) => a.strangeness - b.strangeness).map(({file}) => file))].slice(
            0, linesPerEvent));
}

/** For each subject, the files whose classes the model takes for its home, by their names and messages alone. */
function filesByHome({calls}: Client, model: Model): SourceFile[][] {
    const messages = new Map<Unit, string[]>();
    calls.lines.filter(({step}) => !isForeign(step.routine.unit))
        .forEach((line) => addTo(messages, line.step.routine.unit, textOf(line)));
    const scored = [...messages].map(([{name, file, members}, texts]) => {
        const siblings = {text: "", words: texts.flatMap(wordsOf)};
        return {
            file,
            scores: model.scoresOf(
                featuresOf({class: quote(name), members: quote([...members.keys()].join(" ")), siblings}))
        };
    });
    return homes.map((subject) => {
        const ranked =
            scored.map(({file, scores}) => ({file, odds: scores(`home:${subject}`)})).sort((a, b) => b.odds - a.odds);
        return ranked.slice(0, filesPerHome).map(({file}) => file);
    });
}

export function filesInScope(client: Client, model: Model): Set<SourceFile> {
    const {files, graph} = client;
    if (files.length <= mostFilesOfWhole) {
        return new Set(files);
    }
    const byEvent = [...filesByEvent(client), ...filesByHome(client, model)];
    const leading = new Set(byEvent.flatMap((all) => all.slice(0, leadingLinesPerEvent)));
    // Under any name, the teleport is the code that uses the most of the covers and LoadDone.
    const uses = new Map<SourceFile, SourceFile[]>();
    leading.forEach((used) => client.importersOf(used).forEach((file) => addTo(uses, file, used)));
    const importers =
        [...uses].sort(([, a], [, b]) => b.length - a.length).slice(0, mostImporters).map(([file]) => file);
    const named = files.filter(({name}) => has(wordsOf(name), "teleport"));
    const importsOf = (some: SourceFile[]):
        SourceFile[] => [...new Set(some.flatMap((file) => graph.importedBy(file)).map(({file}) => file))];
    const imported = importsOf([...leading, ...importers]);
    const first =
        [...new Set([...leading, ...importers, ...named, ...imported, ...byEvent.flat()])].slice(0, mostFiles);
    const users = first.flatMap((file) => client.importersOf(file).slice(0, mostImporters));
    const nearest = [...new Set([...first, ...importsOf(first), ...users, ...importsOf(users.slice(0, mostFiles))])];
    const taken = new Set(nearest.slice(0, mostFiles));
    return new Set(files.filter((file) => taken.has(file)));
}
