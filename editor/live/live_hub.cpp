#include "editor/live/live_hub.h"

#include "editor/live/push_lines.h"
#include "editor/logs/scan/log_stream.h"
#include "editor/session/diagnosis.h"
#include "runtime/json/event_json.h"
#include "runtime/link/link_protocol.h"
#include "runtime/link/project_push.h"

namespace waygate {
namespace {

/// Takes the same time wherever the two differ.
bool sameSecret(std::string_view given, std::string_view expected) {
    unsigned difference = given.size() == expected.size() ? 0 : 1;
    for (std::size_t index = 0; index < expected.size(); ++index) {
        difference |= static_cast<unsigned char>(expected[index] ^ (index < given.size() ? given[index] : 0));
    }
    return difference == 0;
}

template <class Value>
std::string replyLine(std::string_view type, std::string_view key, const Value& value) {
    std::string line;
    JsonWriter(line).beginObject().member("type", type).member(key, value).endObject();
    return line + "\n";
}

constexpr auto needsToken = Text("live.needs_token", "its first line does not give the token");

} // namespace

struct LiveHub::Connection {
    ConnectionId id = 0;
    std::string address;
    Millis lastHeardMs = 0;
    std::string greeting; ///< its first bytes, until they show what it is
    bool refused = false;
    bool reads =
        false; ///< only then is anything written to it, since closing with unread bytes discards the unsent ones
    Millis welcomeAtMs = neverMs; ///< if it has sent nothing but its greeting by then, it is waiting for the welcome
    std::optional<std::uint16_t> source;
    std::optional<LogStream> log;
    LineSplitter lines;
};

LiveHub::LiveHub(LogRules rules, std::string token, std::size_t mostEvents, Privacy privacy)
    : rules_(std::move(rules)), token_(std::move(token)), records_(mostEvents, privacy) {}

LiveHub::~LiveHub() = default;

void LiveHub::opened(ConnectionId id, std::string address, Millis wallMs) {
    if (connections_.size() >= live_limits::connections) {
        // Peers that say nothing must not keep a game out.
        const auto idle = std::ranges::find_if(connections_, [](const auto& entry) { return !entry.second->source; });
        if (idle != connections_.end()) {
            cutOff(idle->first, wallMs);
        }
    }
    Connection opening{id, std::move(address), wallMs};
    if (connections_.size() < live_limits::connections) {
        connections_[id] = std::make_unique<Connection>(std::move(opening));
    } else {
        refuse(opening,
               Text("live.too_many", "{count} games are connected already").with("count", connections_.size()));
    }
}

void LiveHub::refuse(Connection& connection, const Message& cause) {
    constexpr std::size_t mostRefusalsPerUpdate = 8;
    connection.refused = true;
    replies_.push_back({connection.id, replyLine("refused", "cause", cause.words()), true});
    if (refusals_.size() < mostRefusalsPerUpdate) {
        refusals_.push_back(Text("live.refused", "A connection from {address} was refused: {cause}.")
                                .with("address", connection.address)
                                .with("cause", cause));
    }
}

void LiveHub::cutOff(ConnectionId id, Millis wallMs) {
    replies_.push_back({id, {}, true});
    closed(id, wallMs);
}

void LiveHub::received(ConnectionId id, std::string_view bytes, Millis wallMs) {
    const auto found = connections_.find(id);
    if (found == connections_.end() || found->second->refused) {
        return;
    }
    Connection& connection = *found->second;
    if (connection.source) {
        readBody(connection, bytes, wallMs);
    } else {
        readGreeting(connection, bytes, wallMs);
    }
}

void LiveHub::readGreeting(Connection& connection, std::string_view bytes, Millis wallMs) {
    connection.greeting += bytes;
    if (bytes.find('\n') == std::string_view::npos && connection.greeting.size() <= longestLinkLineBytes) {
        return;
    }
    const std::string head = std::exchange(connection.greeting, {});
    const auto end = static_cast<std::size_t>(std::ranges::find(head, '\n') - head.begin());
    const std::size_t start = head.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    const std::string_view first = std::string_view(head).substr(start, std::min(end - start, longestLinkLineBytes));
    const Result<JsonLine> hello = JsonLine::parse(first);
    std::string_view body = head;
    if (hello && hello->find("waygate")) {
        greet(connection, *hello, wallMs);
        body.remove_prefix(std::min(end + 1, head.size()));
    } else if (!token_.empty()) {
        refuse(connection, needsToken);
    } else if (hello && hello->find("event")) {
        refuse(connection, Text("live.no_hello", "its first line must be a greeting with the key \"waygate\""));
    } else if (first.ends_with(" HTTP/1.1\r")) {
        // Any web page can make a browser send this to a local port.
        refuse(connection, Text("live.http", "it speaks HTTP"));
    } else {
        admit(connection, "", true);
    }
    if (connection.source) {
        readBody(connection, body, wallMs);
    }
}

bool LiveHub::admit(Connection& connection, std::string_view player, bool pipedLog) {
    if (records_.size() >= live_limits::games) {
        refuse(connection,
               Text("live.too_many_games", "this recording has {count} games already").with("count", records_.size()));
        return false;
    }
    const std::string name(player.empty() ? (pipedLog ? "log" : "game")
                                          : records_.shownName(player.substr(0, live_limits::nameBytes)));
    LiveGame game{name, connection.address};
    for (std::size_t other = 0; other < records_.size(); ++other) {
        if (records_.game(static_cast<std::uint16_t>(other)).player == name) {
            game.player = name + "_" + std::to_string(records_.size() + 1);
        }
    }
    game.pipedLog = pipedLog;
    game.connections = 1;
    connection.source = records_.add(std::move(game));
    senders_.emplace_back();
    if (pipedLog) {
        connection.log.emplace(rules_);
    }
    return true;
}

void LiveHub::greet(Connection& connection, const JsonLine& hello, Millis wallMs) {
    if (!token_.empty() && !sameSecret(hello.text("token"), token_)) {
        refuse(connection, needsToken);
        return;
    }
    if (hello.integer("waygate") != linkVersion) {
        refuse(connection, Text("live.version", "this Waygate speaks only version {version} of the protocol")
                               .with("version", linkVersion));
        return;
    }
    const bool pipedLog = hello.text("format") == "log";
    const std::string_view session = pipedLog ? "" : hello.text("session").substr(0, live_limits::nameBytes);
    if (const auto known = sourceOfSession_.find(session); known != sourceOfSession_.end()) {
        // The game knows first that its old connection is dead.
        const auto old = std::ranges::find_if(connections_,
                                              [&](const auto& entry) { return entry.second->source == known->second; });
        if (old != connections_.end()) {
            replies_.push_back({old->first, {}, true});
            connections_.erase(old);
        }
        connection.source = known->second;
        ++records_.game(known->second).connections;
    } else if (!admit(connection, hello.text("player"), pipedLog) || pipedLog) {
        return;
    } else if (!session.empty()) {
        sourceOfSession_.emplace(session, *connection.source);
    }
    if (const auto gameMs = hello.integer("t")) {
        records_.setClock(*connection.source, *gameMs, wallMs);
    }
    if (const auto* asks = hello.find("replies"); asks == nullptr) {
        connection.welcomeAtMs =
            wallMs + (session.empty() ? live_limits::awaitedWelcomeMs : live_limits::resumingWelcomeMs);
    } else if (*asks == JsonValue(true)) {
        welcome(connection);
    }
}

void LiveHub::welcome(Connection& connection) {
    connection.reads = true;
    connection.welcomeAtMs = neverMs;
    replies_.push_back({connection.id, replyLine("welcome", "next", senders_[*connection.source].nextEvent)});
    sendPush(connection);
}

void LiveHub::readBody(Connection& connection, std::string_view bytes, Millis wallMs) {
    const std::uint16_t source = *connection.source;
    connection.lastHeardMs = wallMs;
    connection.welcomeAtMs = bytes.empty() ? connection.welcomeAtMs : neverMs;
    records_.game(source).state = LiveGame::State::Connected;
    if (connection.log) {
        takeLogEvents(connection, connection.log->feed(bytes), wallMs);
        return;
    }
    if (const std::size_t skipped =
            connection.lines.feed(bytes, [&](std::string_view line) { readLine(source, line, wallMs); })) {
        records_.noteBadLines(
            source, skipped,
            Text("live.long_line", "a line is longer than {bytes} bytes").with("bytes", longestLinkLineBytes));
    }
}

void LiveHub::takeLogEvents(Connection& connection, std::vector<Event> events, Millis wallMs) {
    const std::uint16_t source = *connection.source;
    for (Event& event : events) {
        records_.record(source, std::move(event), wallMs);
    }
    const LogTally& tally = connection.log->tally();
    LogSummary& summary = records_.log(source);
    summary = summaryOf(summary.file, connection.log->encoding(), tally);
    records_.advance(source, connection.log->nowMs());
}

void LiveHub::readLine(std::uint16_t source, std::string_view text, Millis wallMs) {
    LiveGame& game = records_.game(source);
    const Result<JsonLine> line = JsonLine::parse(text);
    if (!line) {
        records_.noteBadLines(source, 1, line.error().cause);
    } else if (line->find("event") || !line->find("type")) {
        readEvent(source, *line, wallMs);
    } else if (const auto gameMs = line->integer("t"); gameMs && line->text("type") == "clock") {
        records_.advance(source, *gameMs);
    } else if (line->text("type") == "pushed") {
        game.pushAnswered = line->integer("push").value_or(0);
        game.pushProblem = line->text("problem").substr(0, 4 * live_limits::nameBytes);
    }
}

void LiveHub::readEvent(std::uint16_t source, const JsonLine& line, Millis wallMs) {
    std::int64_t& next = senders_[source].nextEvent;
    const std::int64_t number = std::min(line.integer("n").value_or(next), latestEventMs);
    if (number < next) {
        return;
    }
    if (number > next) {
        records_.noteGap(source, number - next);
    }
    next = number + 1;
    if (Result<Event> event = eventFromJson(line)) {
        records_.record(source, std::move(*event), wallMs);
    } else {
        records_.noteBadLines(source, 1, event.error().cause);
    }
}

void LiveHub::closed(ConnectionId id, Millis wallMs) {
    const auto found = connections_.find(id);
    if (found == connections_.end()) {
        return;
    }
    Connection& connection = *found->second;
    if (!connection.greeting.empty()) {
        readGreeting(connection, "\n", wallMs);
    }
    if (connection.log) {
        takeLogEvents(connection, connection.log->finish(), wallMs);
    }
    if (connection.source) {
        records_.end(*connection.source);
    }
    connections_.erase(id);
}

void LiveHub::tick(Millis wallMs) {
    std::vector<ConnectionId> overdue;
    for (const auto& [id, connection] : connections_) {
        const Millis silentMs = wallMs - connection->lastHeardMs;
        if (!connection->source) {
            if ((!token_.empty() || connection->refused) && silentMs > live_limits::greetingMs) {
                overdue.push_back(id);
            }
            continue;
        }
        if (silentMs > live_limits::silentMs) {
            records_.game(*connection->source).state = LiveGame::State::Silent;
        }
        // A log may be quiet for as long as it likes, and its pipe cannot reconnect.
        if (!connection->log && silentMs > live_limits::vanishedMs) {
            overdue.push_back(id);
        }
        if (wallMs >= connection->welcomeAtMs) {
            welcome(*connection);
        }
        if (Sender& sender = senders_[*connection->source]; connection->reads && sender.confirmed != sender.nextEvent) {
            sender.confirmed = sender.nextEvent;
            replies_.push_back({id, replyLine("ack", "next", sender.nextEvent)});
        }
    }
    for (const ConnectionId id : overdue) {
        cutOff(id, wallMs);
    }
}

void LiveHub::sendPush(const Connection& connection) {
    if (connection.reads && !pushLines_.empty()) {
        records_.game(*connection.source).pushSent = pushId_;
        replies_.push_back({connection.id, pushLines_});
    }
}

void LiveHub::push(const Project& project, bool alsoToLaterGames) {
    pushLines_ = pushLines(project, ++pushId_);
    for (const auto& [id, connection] : connections_) {
        sendPush(*connection);
    }
    if (!alsoToLaterGames) {
        forgetPush();
    }
}

LiveUpdate LiveHub::takeUpdate(bool withReport) {
    LiveUpdate update = records_.takeUpdate(withReport);
    update.refusals = std::exchange(refusals_, {});
    return update;
}

} // namespace waygate
