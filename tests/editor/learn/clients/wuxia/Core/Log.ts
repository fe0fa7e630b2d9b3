import { LogSink } from '@jianghu/engine';

export enum ELogModule {
    Escort = 'Escort',
    Hero = 'Hero',
    Net = 'Net',
    Plot = 'Plot',
    Scene = 'Scene',
    Shenxing = 'Shenxing',
    UI = 'UI',
}

export enum ELogAuthor {
    HF = 'HF',
    LQY = 'LQY',
    SY = 'SY',
    TXM = 'TXM',
}

type Pair = [string, unknown];

export class Log {
    public static Level = 3;
    private static Serial = 0;

    public static Error(module: ELogModule, author: ELogAuthor, message: string, ...pairs: Pair[]): void {
        if (this.Level >= 0) this.Write('E', module, author, message, pairs);
    }

    public static Warn(module: ELogModule, author: ELogAuthor, message: string, ...pairs: Pair[]): void {
        if (this.Level >= 1) this.Write('W', module, author, message, pairs);
    }

    public static Info(module: ELogModule, author: ELogAuthor, message: string, ...pairs: Pair[]): void {
        if (this.Level >= 2) this.Write('I', module, author, message, pairs);
    }

    public static Debug(module: ELogModule, author: ELogAuthor, message: string, ...pairs: Pair[]): void {
        if (this.Level >= 3) this.Write('D', module, author, message, pairs);
    }

    private static Write(level: string, module: string, author: string, message: string, pairs: Pair[]): void {
        const tail = pairs.map(([key, value]) => `[${key}: ${value}]`).join('');
        const head = `[${++this.Serial}][${level}][${module}][${author}][${LogSink.Frame}][${LogSink.Clock}]`;
        LogSink.Print(`${head} ${message}${tail ? ' ' + tail : ''}`);
    }
}
