// As much of Node as the script uses, so that checking it needs no package but the compiler.

declare module "fs" {
    interface Entry {
        isDirectory(): boolean;
        isFile(): boolean;
    }
    function readFileSync(file: string|number): Uint8Array;
    function writeFileSync(file: number, text: string): void;
    function readdirSync(folder: string): string[];
    function realpathSync(path: string): string;
    function statSync(path: string): Entry&{size: number};
}

declare module "path" {
    function basename(path: string): string;
    function join(...parts: string[]): string;
    function resolve(path: string): string;
    const posix: {dirname(path: string): string; join(...parts: string[]): string};
}

declare class TextDecoder {
    constructor(encoding: string, options?: {fatal: boolean});
    decode(bytes: Uint8Array): string;
}

declare const __dirname: string;
declare const process: {argv: string[]; stdout: {write(text: string): void}};
