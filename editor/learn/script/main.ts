// Reads a game client's TypeScript for `waygate learn`. It takes a Request on standard input, and prints one JSON
// value on each line: the share of the files that is read, several times, and then the Answer.
import * as fs from "fs";
import * as path from "path";
import {analyse} from "./analysis";
import {SourceFile} from "./code/outline";
import {outlineFile} from "./code/outliner";
import {Model} from "./model/model";
import {Answer, Request, Unreadable} from "./protocol";
import {causeOf, listSources, readSource} from "./code/source_files";

const filesBetweenReports = 100;

function print(value: number|Answer): void {
    process.stdout.write(`${JSON.stringify(value)}\n`);
}

function outlineAll(roots: string[], unreadable: Unreadable[]): SourceFile[] {
    const files: SourceFile[] = [];
    listSources(roots, unreadable).forEach(({path, name}, index, all) => {
        try {
            files.push(outlineFile(name, readSource(path), unreadable));
        } catch (error) {
            unreadable.push({file: name, line: 0, cause: causeOf(error)});
        }
        if (index % filesBetweenReports === 0) {
            print(index / all.length);
        }
    });
    return files;
}

const request = JSON.parse(new TextDecoder("utf-8").decode(fs.readFileSync(0))) as Request;
const unreadableFiles: Unreadable[] = [];
const model = new Model(path.join(__dirname, "model.json"));
print(analyse(outlineAll(request.sources, unreadableFiles), unreadableFiles, request, model));
