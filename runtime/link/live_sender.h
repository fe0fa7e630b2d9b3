#pragma once

#include "runtime/events/event.h"
#include "runtime/link/link_protocol.h"
#include "runtime/link/link_transport.h"
#include "runtime/link/project_push.h"

#include <deque>

namespace waygate {

struct LiveSenderOptions {
    std::string player;
    std::string session; ///< from newLinkSession(); without one, each reconnection shows as another game
    std::string token;   ///< if the editor asks for one
    /// Events wait here until the editor has confirmed them. Beyond it, the oldest are dropped.
    std::size_t queueBytes = std::size_t{4} << 20U;
};

/// The game's end of the live link. It has no thread and no lock, and never waits: what the editor does not take is
/// queued, then dropped and counted. Use it from one thread.
class LiveSender {
public:
    /// `transport` must outlive it.
    LiveSender(LinkTransport& transport, LiveSenderOptions options);

    /// From LogPort::record(). It only queues.
    void send(const Event& event);

    /// Once a frame, after the tick: connects, sends and reads as far as that takes no waiting. `nowMs` is on the
    /// events' clock. Gives `current` with what the editor has pushed, for Client::reconfigure(), or else null.
    [[nodiscard]] std::shared_ptr<const Project> pump(Millis nowMs, const Project& current);

    [[nodiscard]] bool isConnected() const { return stage_ == Stage::Welcomed; }
    /// Sent or not, the editor has not confirmed them.
    [[nodiscard]] std::size_t queuedEvents() const { return queue_.size(); }
    [[nodiscard]] std::int64_t droppedEvents() const { return dropped_; }
    /// Why the editor last turned the game away; empty if it has not.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }

private:
    enum class Stage { Offline, Greeting, Welcomed };

    void keepConnected(Millis nowMs);
    void handle(const JsonLine& line, const Project& current);
    void commitPush(const JsonLine& line, const Project& current);
    void forgetBefore(std::int64_t number);
    void writeQueued(Millis nowMs);

    LinkTransport& transport_;
    LiveSenderOptions options_;
    Stage stage_ = Stage::Offline;
    std::optional<Millis> lastAttemptMs_;
    Millis lastClockMs_ = 0;

    std::deque<std::string> queue_;
    std::size_t queuedBytes_ = 0;
    std::int64_t firstQueued_ = 0; ///< the number of the event at the queue's front
    std::int64_t nextToWrite_ = 0;
    std::int64_t dropped_ = 0;
    std::string outgoing_;

    LineSplitter incoming_;
    std::optional<PushReader> push_;
    std::shared_ptr<const Project> pushed_;
    std::string refusal_;
};

} // namespace waygate
