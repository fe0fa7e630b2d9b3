// As much of Node as the sample and its test use, so that checking them needs no package but the compiler.

interface TextStream {
    setEncoding(encoding: "utf8"): void;
    on(event: "data", listener: (text: string) => void): void;
    on(event: "connect" | "drain" | "error" | "close", listener: () => void): void;
}

declare module "net" {
    interface Socket extends TextStream {
        setNoDelay(on: boolean): void;
        write(text: string): boolean;
        destroy(): void;
    }
    function createConnection(port: number, address: string): Socket;
}

declare module "child_process" {
    interface Child {
        stdout: TextStream;
        stderr: TextStream;
        on(event: "close", listener: () => void): void;
        kill(): void;
    }
    function spawn(program: string, words: string[]): Child;
}

declare module "assert" {
    function deepStrictEqual(actual: unknown, expected: unknown): void;
    function ok(condition: boolean, message?: string): void;
}

declare module "timers/promises" {
    function setTimeout(delayMs: number): Promise<void>;
}

declare const process: { argv: string[] };
