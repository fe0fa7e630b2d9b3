// All that is worked out from a client's outlines before any line is judged.
import {CallGraph} from "./call_graph";
import {addTo, Evaluator} from "./evaluator";
import {LogCalls} from "./log_calls";
import {Routine, SourceFile} from "./outline";
import {PassedValues} from "./passed_values";

export class Client {
    readonly evaluator: Evaluator;
    readonly graph: CallGraph;
    readonly calls: LogCalls;
    readonly passed: PassedValues;
    private readonly importers = new Map<string, SourceFile[]>();

    constructor(readonly files: SourceFile[]) {
        this.evaluator = new Evaluator(files);
        this.graph = new CallGraph(files, this.evaluator);
        this.calls = new LogCalls(this.graph, this.evaluator);
        this.passed = new PassedValues(this.evaluator, this.graph);
        for (const file of files) {
            const names = [...file.imports.values()].map(({from}) => from.slice(from.lastIndexOf("/") + 1));
            new Set(names).forEach((name) => addTo(this.importers, name, file));
        }
    }

    /** Whether any call has the function's name, even one that cannot be followed. */
    isMentioned({name}: Routine): boolean {
        return name === "" || this.graph.callsByName.has(name);
    }

    /** The files that import one of this name. */
    importersOf({units: [top]}: SourceFile): SourceFile[] {
        return this.importers.get(top?.name ?? "") ?? [];
    }
}
