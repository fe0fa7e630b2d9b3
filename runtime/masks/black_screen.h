#pragma once

#include "runtime/ports/context.h"

namespace waygate {

/// The black screen, which several systems share. Each owner holds at most one count and removes only its own,
/// so nobody can lift another's black early or leave it up by adding twice.
class BlackScreen {
public:
    explicit BlackScreen(Context& context) : context_(context) {}

    /// False if it was skipped: black would hide the Loading view and its percentage.
    bool add(std::string_view owner, Millis fadeMs = 0);
    /// At once, and past that guard.
    void force(std::string_view owner) { raise(owner, 0); }
    /// The owner keeps its count until it removes it.
    void beginFadeIn(std::string_view owner, Millis fadeMs);
    void remove(std::string_view owner);

    [[nodiscard]] bool isHeldBy(std::string_view owner) const;
    /// When that owner's own fade to black ends. Another's black is no substitute, since it may go at any time.
    [[nodiscard]] Millis opaqueAtMs(std::string_view owner) const;

private:
    struct Tag {
        std::string owner;
        Millis opaqueAtMs = neverMs;

        [[nodiscard]] bool fadingIn() const { return opaqueAtMs == neverMs; }
    };

    void raise(std::string_view owner, Millis fadeMs);
    [[nodiscard]] bool wanted() const;

    Context& context_;
    std::vector<Tag> tags_;
    Millis screenOpaqueAtMs_ = neverMs;
};

/// Gives up an owner's count when it goes, if there is one.
class BlackTag {
public:
    BlackTag(BlackScreen& black, Mover owner) : black_(black), owner_(nameOf(owner)) {}
    BlackTag(const BlackTag&) = delete;
    BlackTag& operator=(const BlackTag&) = delete;
    ~BlackTag() { remove(); }

    bool add(Millis fadeMs = 0) { return black_.add(owner_, fadeMs); }
    void force() { black_.force(owner_); }
    void beginFadeIn(Millis fadeMs) { black_.beginFadeIn(owner_, fadeMs); }
    void remove() { black_.remove(owner_); }
    [[nodiscard]] bool held() const { return black_.isHeldBy(owner_); }
    [[nodiscard]] Millis opaqueAtMs() const { return black_.opaqueAtMs(owner_); }

private:
    BlackScreen& black_;
    std::string_view owner_;
};

} // namespace waygate
