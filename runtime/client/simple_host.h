#pragma once

#include "runtime/ports/ports.h"

#include <memory>

namespace waygate {

class Client;

/// The ports of a simple game, which writes ten functions: nowMs, traceDown, switchLevel, pose, isOnGround, place,
/// setLocked, send, showBlack and record. It serves one Client, and must outlive it.
///
/// No default reports a cover, a level or ground that is not there, so a fault still shows in the log.
class SimpleHost : public ClockPort, public WorldPort, public CharacterPort, public NetworkPort, public LogPort {
public:
    /// With no `screen`, black stands in for every cover. With no `sequences`, each sequence ends as it starts.
    /// Each is replaced whole, because a view that one class opened could not be closed by another.
    explicit SimpleHost(ScreenPort* screen = nullptr, SequencePort* sequences = nullptr);
    ~SimpleHost() override;
    SimpleHost(const SimpleHost&) = delete;
    SimpleHost& operator=(const SimpleHost&) = delete;

    /// Raises or lowers black over `fadeMs`; with 0, in this very frame. Never called if there is a `screen`.
    virtual void showBlack(bool up, Millis fadeMs) = 0;

    /// 0, so that only the ground probe ends the wait for streaming.
    [[nodiscard]] double streamingProgress() const override { return 0; }
    [[nodiscard]] std::vector<std::string> cullablePropsIn(const Box& /*space*/) const override { return {}; }
    [[nodiscard]] std::string avatar() const override { return "own"; }
    void holdUntilStreamed() override {}
    void setVisible(bool /*visible*/) override {}
    /// Ends at once.
    void playSkill(int skillId, TaskId finished) override;
    void resetCamera() override {}
    [[nodiscard]] bool wantsDetails() const override { return false; }

    // These are called only if the game passes in an entity or another player's notice, or names a cullable prop.
    // They then fail an assertion, since the log would otherwise tell of work that nobody did.
    void applyEntity(const EntityMessage& message) override;
    void moveMirror(const std::string& player, const std::string& level, Pose pose) override;
    void setPropHidden(const std::string& prop, bool hidden) override;

private:
    friend class Client;
    class BlackForAllCovers;
    class EmptySequences;

    Ports ports();
    void finishNow(TaskId task);

    std::unique_ptr<ScreenPort> defaultScreen_;
    std::unique_ptr<SequencePort> defaultSequences_;
    ScreenPort& screen_;
    SequencePort& sequences_;
    Client* connected_ = nullptr;
};

} // namespace waygate
