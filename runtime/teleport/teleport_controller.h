#pragma once

#include "runtime/teleport/flows.h"
#include "runtime/teleport/requests.h"

#include <map>

namespace waygate {

/// What else moves the player, and has to make way for a teleport.
class TeleportNeighbours {
public:
    virtual ~TeleportNeighbours() = default;
    /// Ends a reborn or a blink. A reborn's black is handed over still up.
    virtual std::unique_ptr<BlackTag> makeWay() = 0;
    virtual void arrived(Pose pose) = 0;
};

/// The teleport system's facade: it sorts the server's messages, and starts and ends flows.
class TeleportController {
public:
    TeleportController(Context& context, BlackScreen& black, TeleportNeighbours& neighbours)
        : context_(context), black_(black), neighbours_(neighbours), requests_(context), loadDone_(context) {}

    void request(std::int64_t teleportId, Completion completion) { requests_.send(teleportId, std::move(completion)); }

    void receive(const TeleportAnswer& answer) { requests_.receive(answer); }
    void receive(const TeleportNotice& notice);
    void receive(const LoadDoneAnswer& answer) { loadDone_.receive(answer); }
    void receive(const EntityMessage& message);

    /// Ends all that waits for the server. A running teleport still lands.
    void stopWaitingForServer(const char* cause);
    /// Lets go of everything at once, because the world is about to go.
    void abort();

    [[nodiscard]] bool active() const { return holdings_ != nullptr; }

private:
    void start(const TeleportNotice& notice);
    const Reason& reasonFor(const TeleportNotice& notice) const;
    void recordStart(const Reason& reason) const;
    Routine run();
    void interrupt(Outcome outcome);
    void finish(Outcome outcome);

    Context& context_;
    BlackScreen& black_;
    TeleportNeighbours& neighbours_;
    Requests requests_;
    LoadDone loadDone_;
    std::map<std::string, std::int64_t> appliedVersions_; ///< by player
    std::unique_ptr<Holdings> holdings_;
    std::unique_ptr<Caller> caller_;
    std::optional<TeleportFlow> flow_;
    Routine routine_;
};

} // namespace waygate
