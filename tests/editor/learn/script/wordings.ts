// A file of wordings has the event that must be applied, and under it the class, function and message of its lines. The
// labels are model-made.
import {readSource} from "../../../../editor/learn/script/code/source_files";

export interface Wording {
    /** An event, or "nothing". */
    expected: string;
    owner: string;
    method: string;
    level: string;
    message: string;
}

export function readWordings(file: string): Wording[] {
    let expected = "";
    return readSource(file).split("\n").flatMap((row) => {
        const [, owner = "", method = "", level = "Info", message] =
            /^\s+(\w+)\.(\w+)\s+(?:(Warn|Error) )?(.*)/.exec(row) ?? [];
        expected = message === undefined ? row || expected : expected;
        return message === undefined ? [] : [ {expected, owner, method, level, message} ];
    });
}

/** A small client with these lines. `after` gives what follows each log call on its line. */
export function sourceOf(wordings: Wording[], isCalled: boolean,
                         after: (wording: Wording) => string = () => ""): string {
    const grouped = (all: Wording[], key: "owner"|"method", write: (name: string, own: Wording[]) => string):
        string => [...new Set(all.map((each) => each[key]))]
                      .map((name) => write(name, all.filter((each) => each[key] === name)))
                      .join("\n");
    const logCall = (each: Wording): string =>
        `Log.${each.level}(ELogModule.Game, ELogAuthor.A, \`${each.message}\`); ${after(each)}\n`;
    const calls = wordings.map(({owner, method}) => `${owner}.${method}();`).join(" ");
    const caller = `class TeleportController { Run() { ${calls} Player.SetActorLocation(at); WaitForGround(); } }\n`;
    const method = (name: string, own: Wording[]): string => `static ${name}() {\n${own.map(logCall).join("")}}`;
    return (isCalled ? caller : "") +
           grouped(wordings, "owner", (name, own) => `class ${name} {\n${grouped(own, "method", method)}\n}`);
}
