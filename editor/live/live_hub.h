#pragma once

#include "editor/live/game_records.h"
#include "runtime/config/project.h"
#include "runtime/json/json_line.h"

#include <memory>

namespace waygate {

using ConnectionId = std::int64_t;

/// Something to do to a connection: write to it, and perhaps close it afterwards.
struct HubReply {
    ConnectionId connection = 0;
    std::string bytes;
    bool close = false;
};

/// The editor's end of the live protocol, with no socket and no clock: bytes go in, replies and updates come out.
class LiveHub {
public:
    /// With a token, every connection must give it.
    LiveHub(LogRules rules, std::string token, std::size_t mostEvents = live_limits::events,
            Privacy privacy = Privacy::Redacted);
    ~LiveHub();

    void opened(ConnectionId id, std::string address, Millis wallMs);
    void received(ConnectionId id, std::string_view bytes, Millis wallMs);
    void closed(ConnectionId id, Millis wallMs);
    /// Call it often: it confirms events, and looks for peers that have fallen silent.
    void tick(Millis wallMs);

    /// Sends it to every game that is connected and, with `alsoToLaterGames`, to each that connects from now on.
    void push(const Project& project, bool alsoToLaterGames);
    void forgetPush() { pushLines_.clear(); }

    std::vector<HubReply> takeReplies() { return std::exchange(replies_, {}); }
    [[nodiscard]] const GameRecords& records() const { return records_; }
    LiveUpdate takeUpdate(bool withReport);

private:
    struct Connection;
    struct Sender {
        std::int64_t nextEvent = 0;
        std::int64_t confirmed = 0;
    };

    void readGreeting(Connection& connection, std::string_view bytes, Millis wallMs);
    void greet(Connection& connection, const JsonLine& hello, Millis wallMs);
    void welcome(Connection& connection);
    bool admit(Connection& connection, std::string_view player, bool pipedLog);
    void readBody(Connection& connection, std::string_view bytes, Millis wallMs);
    void readLine(std::uint16_t source, std::string_view text, Millis wallMs);
    void readEvent(std::uint16_t source, const JsonLine& line, Millis wallMs);
    void takeLogEvents(Connection& connection, std::vector<Event> events, Millis wallMs);
    void sendPush(const Connection& connection);
    void refuse(Connection& connection, const Message& cause);
    void cutOff(ConnectionId id, Millis wallMs);

    LogRules rules_;
    std::string token_;
    GameRecords records_;
    std::map<ConnectionId, std::unique_ptr<Connection>> connections_;
    std::map<std::string, std::uint16_t, std::less<>> sourceOfSession_;
    std::vector<Sender> senders_; ///< by source
    std::vector<HubReply> replies_;
    std::vector<Message> refusals_;
    std::int64_t pushId_ = 0;
    std::string pushLines_;
};

} // namespace waygate
