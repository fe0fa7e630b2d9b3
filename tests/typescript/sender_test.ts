// usage: node sender_test.js WAYGATE PROJECT
import { deepStrictEqual, ok } from "assert";
import { spawn } from "child_process";
import { setTimeout } from "timers/promises";
import { nodeSocket } from "../../samples/typescript/node_socket";
import { Push, SocketListener, WaygateSender } from "../../samples/typescript/waygate_sender";

/** A sender whose sockets and clock the test works by hand. */
class Bench {
    nowMs = 0;
    written = "";
    roomy = true;
    readonly listeners: SocketListener[] = [];
    readonly sender = new WaygateSender({
        player: "a",
        queueLimit: 3,
        now: () => this.nowMs,
        connect: (listener) => {
            this.listeners.push(listener);
            const write = (text: string): boolean => {
                this.written += text;
                return this.roomy;
            };
            return { write, close: () => undefined };
        },
    });

    get editor(): SocketListener {
        return this.listeners[this.listeners.length - 1] as SocketListener;
    }

    welcome(next: number): void {
        this.nowMs += 500;
        this.sender.tick();
        this.editor.opened();
        this.editor.received('garbled\nnull\n{"type":"wel');
        this.editor.received(`come","next":${next}}\n`);
    }

    /** The numbers of the events that one tick writes. */
    tick(): number[] {
        this.written = "";
        this.sender.tick();
        return (this.written.match(/"n":\d+/g) ?? []).map((member) => Number(member.slice(4)));
    }
}

function reconnectingResumes(): void {
    const bench = new Bench();
    bench.sender.send("session_started");
    bench.sender.send("teleport_started");
    bench.welcome(0);
    deepStrictEqual(bench.tick(), [0, 1]);
    bench.editor.closed();
    bench.sender.send("teleport_finished");
    bench.welcome(1);
    bench.listeners[0]?.closed();
    deepStrictEqual(bench.tick(), [1, 2]);
    bench.editor.received('{"type":"ack","next":3}\n');
    deepStrictEqual([bench.sender.queued, bench.sender.dropped], [0, 0]);
}

function aSlowEditorCostsTheOldestEvents(): void {
    const bench = new Bench();
    bench.roomy = false;
    bench.welcome(0);
    for (let count = 0; count < 5; count += 1) {
        bench.sender.send("player_sampled");
    }
    deepStrictEqual(bench.tick(), []);
    bench.editor.drained();
    deepStrictEqual([bench.tick(), bench.sender.dropped], [[2, 3, 4], 2]);
}

async function until(what: string, done: () => boolean, meanwhile: () => void = () => undefined): Promise<void> {
    const deadlineMs = Date.now() + 30000;
    while (!done()) {
        ok(Date.now() < deadlineMs, `still waiting for ${what}`);
        meanwhile();
        await setTimeout(10);
    }
}

async function aTeleportReachesWaygate(program: string, project: string): Promise<void> {
    const token = "a test's token";
    const words = ["listen", "--port", "0", "--once", "--json", "--token", token, "--project", project, "--push"];
    const waygate = spawn(program, words);
    const heard = { output: "", errors: "", ended: false };
    waygate.stdout.setEncoding("utf8");
    waygate.stderr.setEncoding("utf8");
    waygate.stdout.on("data", (text) => (heard.output += text));
    waygate.stderr.on("data", (text) => (heard.errors += text));
    waygate.on("close", () => (heard.ended = true));
    try {
        const port = (): number => Number(/127\.0\.0\.1:(\d+)\D/.exec(heard.errors)?.[1] ?? 0);
        await until("the port", () => port() > 0);
        const pushes: Push[] = [];
        const connect = nodeSocket(port());
        const sender = new WaygateSender({ player: "旅人", token, connect, onPush: (push) => pushes.push(push) });
        sender.send("teleport_started", { reason: "portal", position: [1, 2, 3.5] });
        sender.send("black_opened", { owner: "teleport" });
        sender.send("black_closed", { owner: "teleport" });
        sender.send("teleport_finished", { outcome: "completed" });
        await until("the push", () => pushes.length > 0 && sender.queued === 0, () => sender.tick());
        sender.close();
        deepStrictEqual(pushes[0]?.constants["ground_probe.interval_ms"], 50);
        ok((pushes[0]?.showInfo.length ?? 0) > 0 && (pushes[0]?.areas.get("harbour")?.length ?? 0) > 0);

        await until("the report", () => heard.ended);
        const { episodes } = JSON.parse(heard.output) as { episodes: Record<string, unknown>[] };
        deepStrictEqual(
            episodes.map((episode) => ["player", "mask_path", "outcome", "position"].map((key) => episode[key])),
            [["旅人", "black_screen", "completed", [1, 2, 3.5]]],
        );
    } finally {
        waygate.kill();
    }
}

reconnectingResumes();
aSlowEditorCostsTheOldestEvents();
// A rejected promise ends Node with a failure.
void aTeleportReachesWaygate(process.argv[2] ?? "", process.argv[3] ?? "");
