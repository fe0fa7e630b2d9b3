#include "editor/live/live_hub.h"
#include "runtime/link/link_protocol.h"
#include "runtime/link/project_push.h"

namespace waygate {
namespace {

/// Each NUL ends a connection and begins another, and the first byte says how large the pieces are.
void feedTheEditor(std::string_view bytes) {
    const std::size_t pieceBytes = static_cast<unsigned char>(bytes.front()) + 1U;
    bytes.remove_prefix(1);
    LiveHub hub({}, "");
    Millis wallMs = 0;
    for (ConnectionId id = 1; !bytes.empty(); ++id) {
        const std::string_view stream = bytes.substr(0, bytes.find('\0'));
        bytes.remove_prefix(std::min(stream.size() + 1, bytes.size()));
        hub.opened(id, "127.0.0.1", wallMs);
        for (std::size_t at = 0; at < stream.size(); at += pieceBytes) {
            hub.received(id, stream.substr(at, pieceBytes), ++wallMs);
        }
        hub.tick(wallMs);
        hub.closed(id, wallMs);
    }
    const LiveUpdate update = hub.takeUpdate(true);
    std::vector<Millis> latestMs(update.newSources.size(), -neverMs);
    for (const Event& event : update.events) {
        WAYGATE_ASSERT(event.source < latestMs.size() && event.timeMs >= latestMs[event.source]);
        latestMs[event.source] = event.timeMs;
    }
}

void feedTheGame(std::string_view bytes) {
    Project project;
    project.levels.push_back({.id = "harbour", .nodes = {{.id = "gate"}}});
    PushReader reader(project);
    LineSplitter().feed(bytes, [&](std::string_view text) {
        if (const Result<JsonLine> line = JsonLine::parse(text)) {
            reader.read(*line);
        }
    });
    const auto pushed = std::move(reader).finish();
    WAYGATE_ASSERT(!pushed || (*pushed)->constants.groundProbe.intervalMs > 0);
}

} // namespace
} // namespace waygate

/// Both ends of the live link take any bytes.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size > 0) {
        waygate::feedTheEditor({reinterpret_cast<const char*>(data), size});
        waygate::feedTheGame({reinterpret_cast<const char*>(data), size});
    }
    return 0;
}
