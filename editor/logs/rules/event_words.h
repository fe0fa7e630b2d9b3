#pragma once

#include "editor/logs/rules/rule_candidates.h"

#include <span>

namespace waygate {

// Guesses from the words, English or Chinese, that games tend to use. They order and prefill; they never classify.

std::optional<EventKind> guessEvent(std::string_view prefix);

/// Whether a line's key is a usual name for the field.
bool soundsLikeField(std::string_view key, Field field);

/// "teleport" or "reborn", if a game's name for an owner of black means one of them.
std::optional<Mover> guessOwner(std::string_view name);

/// What a line's words can be about. Of the subjects, up to Teleport, the earlier is the narrower.
enum class Sense : std::uint8_t {
    LoadDone,
    Ground,
    Streaming,
    Loading,
    Black,
    Mask,
    Control,
    Reborn,
    Teleport,
    Open,
    Close,
    Begin,
    Finish,
    Send,
    Answer,
    Confirm,
    Lock,
    Unlock,
    Fade,
    FadeIn,
    Promote,
    Skip,
    GiveUp,
    Stall,
    Failure,
    Screen,
    Readiness,
    SubjectInModule ///< only the module names the subject
};

class Senses {
public:
    constexpr Senses() = default;
    constexpr Senses(std::initializer_list<Sense> senses) {
        for (const Sense sense : senses) {
            set(sense, true);
        }
    }

    constexpr void set(Sense sense, bool present) { bits_ = present ? bits_ | bitOf(sense) : bits_ & ~bitOf(sense); }
    [[nodiscard]] bool has(Sense sense) const { return (bits_ & bitOf(sense)) != 0; }
    [[nodiscard]] bool hasAny(Senses others) const { return (bits_ & others.bits_) != 0; }

    [[nodiscard]] bool saysAnything() const { return (bits_ & ~bitOf(Sense::SubjectInModule)) != 0; }

    /// The narrowest.
    [[nodiscard]] std::optional<Sense> subject() const;
    /// Whether there is a subject, and something that happens to it.
    [[nodiscard]] bool namesEvent() const;

private:
    static constexpr std::uint32_t bitOf(Sense sense) { return std::uint32_t{1} << static_cast<int>(sense); }
    std::uint32_t bits_ = 0;
};

/// The senses of a template's literal words, and of the values that narrow it. The module names the subject only if
/// those do not.
Senses sensesOf(std::string_view prefix, std::string_view module, std::span<const std::string_view> values = {});

/// Whether a value is one of two that turn something on and off, as "true" and "0" do.
bool isSwitchValue(std::string_view value);

} // namespace waygate
