import { createConnection } from "net";
import type { SenderOptions } from "./waygate_sender";

/** The `connect` option for a host that has Node's `net`. */
export function nodeSocket(port = 7437, address = "127.0.0.1"): SenderOptions["connect"] {
    return (listener) => {
        const socket = createConnection(port, address);
        socket.setEncoding("utf8");
        socket.setNoDelay(true);
        socket.on("connect", () => listener.opened());
        socket.on("data", (text) => listener.received(text));
        socket.on("drain", () => listener.drained());
        // "close" follows every error.
        socket.on("error", () => undefined);
        socket.on("close", () => listener.closed());
        return { write: (text) => socket.write(text), close: () => socket.destroy() };
    };
}
