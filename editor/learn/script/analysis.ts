// Works out the answer from the outlines of all files.
import {Client} from "./code/client";
import {LogLine} from "./code/log_calls";
import {lineAt, SourceFile} from "./code/outline";
import {partsOf, printedForm} from "./code/values";
import {ConstantFinder} from "./constants";
import {Choice, choose, knownChoices} from "./events/choosing";
import {OwnerFinder} from "./events/owners";
import {Roles} from "./events/roles";
import {sitesOf} from "./events/sites";
import {variantsOf} from "./events/variants";
import {EvidenceFinder} from "./evidence/evidence";
import {filesInScope} from "./evidence/scope";
import {labelAtEnd} from "./evidence/sentence";
import {Model} from "./model/model";
import {Answer, PrintedLine, Proposal, Request, Slot, Unreadable} from "./protocol";

const linesAround = 3;
const mostExcerptColumns = 200;

function printedLine({step, module, parts, fields}: LogLine): PrintedLine {
    const pieces: string[] = [];
    const holes: Slot[] = [];
    let piece = "";
    for (const part of parts) {
        if (typeof part === "string") {
            piece += part;
        } else {
            holes.push({key: labelAtEnd(piece), name: part.name});
            pieces.push(piece);
            piece = "";
        }
    }
    const {file} = step.routine.unit;
    return {
        file: file.name,
        line: lineAt(file, step.pos),
        module,
        pieces: [...pieces, piece],
        holes,
        fields: fields.map(({key, value}) => {
            const fixed = printedForm(value);
            const name = partsOf(value).map((part) => (typeof part === "string" ? "" : part.name)).join("");
            return {key, name, ...(fixed !== undefined && {fixed})};
        }),
    };
}

function excerptOf({step}: LogLine): string {
    const {file} = step.routine.unit;
    const first = Math.max(0, lineAt(file, step.pos) - 1 - linesAround);
    const lines = file.text.split("\n", first + 2 * linesAround + 1).slice(first);
    return lines
        .map(
            (text, index) =>
                `${String(first + index + 1).padStart(5)}  ${text.slice(0, mostExcerptColumns).replace("\r", "")}`)
        .join("\n");
}

export function analyse(files: SourceFile[], unreadable: Unreadable[], request: Request, model: Model): Answer {
    const client = new Client(files);
    const scope = filesInScope(client, model);
    const isWeighed = ({step}: LogLine): boolean => scope.has(step.routine.unit.file);
    const lines = client.calls.lines.flatMap((line) => (isWeighed(line) ? variantsOf(line, client.passed) : [line]));
    const weighed = lines.filter(isWeighed);
    const finder = new EvidenceFinder(client, scope, weighed);
    const choices = choose(weighed, finder.evidence(), knownChoices(lines, request.events), model);
    const roles = new Roles(choices, client.graph);
    const owners = new OwnerFinder(client.passed, roles);
    const proposalOf = ({line, event, clues, doubt}: Choice): Proposal => {
        const {holes, fields} = printedLine(line);
        const holding = event.startsWith("black_") ? owners.holdingOf(line, [...holes, ...fields]) : {owners: []};
        return {event, line: lines.indexOf(line), clues, excerpt: excerptOf(line), ...holding, ...(doubt && {doubt})};
    };
    return {
        files: files.length,
        weighedLines: weighed.length,
        unreadable,
        lines: lines.map(printedLine),
        proposals: request.events.flatMap(({name}) => choices.filter(({event}) => event === name).map(proposalOf)),
        sites: sitesOf([...scope], finder, roles, model),
        constants: new ConstantFinder(request.constants, client.evaluator, roles).find(files),
    };
}
