// The game's end of Waygate's live link, in one file that imports nothing. docs/live.md describes the protocol.

export type FieldValue = string | number | readonly [number, number, number];
export type PushedLine = Readonly<Record<string, unknown>>;

export interface LinkSocket {
    /** Never blocks. False means that the socket is full; the sender then waits for `drained`. */
    write(text: string): boolean;
    close(): void;
}

/** A socket calls these later, never from inside `connect`, `write` or `close`. */
export interface SocketListener {
    opened(): void;
    received(text: string): void;
    drained(): void;
    closed(): void;
}

/** What the editor pushes: all constants, each node's ShowInfo, and each level's reborn areas. */
export interface Push {
    /** By their keys in constants.yaml, such as "ground_probe.interval_ms". */
    constants: PushedLine;
    showInfo: PushedLine[];
    areas: Map<string, PushedLine[]>;
}

export interface SenderOptions {
    player: string;
    /** Opens a TCP connection to the editor with whatever the host has; node_socket.ts does it for Node. */
    connect: (listener: SocketListener) => LinkSocket;
    /** The game's clock, in milliseconds. */
    now?: () => number;
    token?: string;
    /** Events wait until the editor has confirmed them. Beyond this many, the oldest are dropped. */
    queueLimit?: number;
    /** Keep the values, and apply them once no teleport is running. Throw to turn them down. */
    onPush?: (push: Push) => void;
}

const protocolVersion = 1;
const retryIntervalMs = 500;
const patientIntervalMs = 5000;
const clockIntervalMs = 250;
const longestLine = 65536;
const linesPerWrite = 500;

function emptyPush(): Push {
    return { constants: {}, showInfo: [], areas: new Map() };
}

function parseLine(text: string): PushedLine {
    try {
        const value: unknown = JSON.parse(text);
        return typeof value === "object" && value !== null ? (value as PushedLine) : {};
    } catch (garbled) {
        return {};
    }
}

export class WaygateSender {
    /** Events that were never sent, because the queue was full. */
    dropped = 0;
    /** Why the editor last turned the game away; empty if it has not. */
    refusal = "";

    private readonly session = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
    private readonly queue = new Map<number, string>();
    private firstQueued = 0;
    private nextToWrite = 0;
    private socket: LinkSocket | undefined;
    private welcomed = false;
    private full = false;
    private stopped = false;
    private lastAttemptMs = -Infinity;
    private lastClockMs = -Infinity;
    private partial = "";
    private push = emptyPush();

    constructor(private readonly options: SenderOptions) {}

    get connected(): boolean {
        return this.welcomed;
    }

    /** Sent or not, the editor has not confirmed them. */
    get queued(): number {
        return this.queue.size;
    }

    /** Queues an event, such as send("black_opened", { owner: "teleport" }). */
    send(event: string, fields: Readonly<Record<string, FieldValue>> = {}): void {
        const n = this.firstQueued + this.queue.size;
        this.queue.set(n, `${JSON.stringify({ ...fields, n, t: this.nowMs(), event })}\n`);
        if (this.queue.size > (this.options.queueLimit ?? 50000)) {
            this.dropped += this.firstQueued >= this.nextToWrite ? 1 : 0;
            this.forgetBefore(this.firstQueued + 1);
        }
    }

    /** Call once a frame. It connects, reconnects and sends, and never waits. */
    tick(): void {
        const waitMs = this.socket === undefined && this.refusal === "" ? retryIntervalMs : patientIntervalMs;
        if (!this.welcomed && !this.stopped && this.nowMs() - this.lastAttemptMs >= waitMs) {
            this.connect();
        }
        while (this.welcomed && !this.full && this.nextToWrite < this.firstQueued + this.queue.size) {
            const end = Math.min(this.nextToWrite + linesPerWrite, this.firstQueued + this.queue.size);
            let text = "";
            for (; this.nextToWrite < end; this.nextToWrite += 1) {
                text += this.queue.get(this.nextToWrite) ?? "";
            }
            this.write(text);
        }
        if (this.welcomed && !this.full && this.nowMs() - this.lastClockMs >= clockIntervalMs) {
            this.lastClockMs = this.nowMs();
            this.writeLine({ type: "clock", t: this.lastClockMs });
        }
    }

    /** To show that nothing was lost, send "record_ended" first, and tick until `queued` is 0. */
    close(): void {
        this.stopped = true;
        this.disconnect();
    }

    private nowMs(): number {
        return Math.round((this.options.now ?? Date.now)());
    }

    private disconnect(): void {
        this.socket?.close();
        this.socket = undefined;
        this.welcomed = false;
        this.full = false;
        this.partial = "";
        this.push = emptyPush();
    }

    private connect(): void {
        this.disconnect();
        this.lastAttemptMs = this.nowMs();
        const { player, token } = this.options;
        // A socket that has been given up may still call back.
        const whileCurrent = (action: () => void): void => {
            if (this.socket === socket) {
                action();
            }
        };
        const socket: LinkSocket = this.options.connect({
            opened: () =>
                whileCurrent(() => {
                    const { session } = this;
                    this.writeLine({ waygate: protocolVersion, player, replies: true, session, token, t: this.nowMs() });
                }),
            received: (text) => whileCurrent(() => this.receive(text)),
            drained: () =>
                whileCurrent(() => {
                    this.full = false;
                }),
            closed: () => whileCurrent(() => this.disconnect()),
        });
        this.socket = socket;
    }

    private write(text: string): void {
        this.full = this.socket?.write(text) === false;
    }

    private writeLine(line: PushedLine): void {
        this.write(`${JSON.stringify(line)}\n`);
    }

    private forgetBefore(next: unknown): void {
        for (; typeof next === "number" && this.firstQueued < next && this.queue.size > 0; this.firstQueued += 1) {
            this.queue.delete(this.firstQueued);
        }
        this.nextToWrite = Math.max(this.nextToWrite, this.firstQueued);
    }

    private receive(text: string): void {
        const lines = (this.partial + text).split("\n");
        this.partial = (lines.pop() ?? "").slice(0, longestLine);
        for (const line of lines) {
            this.handle(parseLine(line));
        }
    }

    private handle({ type, ...line }: PushedLine): void {
        switch (type) {
            case "welcome":
                this.forgetBefore(line["next"]);
                this.nextToWrite = this.firstQueued;
                this.welcomed = true;
                this.refusal = "";
                break;
            case "ack":
                this.forgetBefore(line["next"]);
                break;
            case "refused":
                this.refusal = String(line["cause"]);
                break;
            case "constants":
                this.push.constants = line;
                break;
            case "show_info":
                this.push.showInfo.push(line);
                break;
            case "clear_areas":
                this.push.areas.set(String(line["level"]), []);
                break;
            case "area":
                this.push.areas.get(String(line["level"]))?.push(line);
                break;
            case "commit":
                this.writeLine({ type: "pushed", push: line["push"], problem: this.commit() });
                break;
            default:
                break;
        }
    }

    /** Gives the problem, if there is one. */
    private commit(): string | null {
        const push = this.push;
        this.push = emptyPush();
        if (this.options.onPush === undefined) {
            return "this game takes no pushes";
        }
        try {
            this.options.onPush(push);
            return null;
        } catch (problem) {
            return String(problem);
        }
    }
}
