#pragma once

#include "runtime/events/effective_rules.h"
#include "runtime/events/event.h"

namespace waygate {

/// 2026.01.01-10.00.00 in milliseconds since 1970: time zero of a simulated log, so that every run gives the same
/// bytes.
inline constexpr Millis virtualStartMs = 1'767'261'600'000;

/// "2026.01.01-10.00.00:000", as the engine writes a time.
std::string formatLogStamp(Millis sinceEpochMs);

/// Turns one player's events into the lines of a client log, in the project's own wording.
class LogLineWriter {
public:
    explicit LogLineWriter(const LogRules& rules = {}, Millis startMs = virtualStartMs);

    /// The whole line, without its end. There is none for a detail event, or if `when` rules the event out.
    std::optional<std::string> line(const Event& event);

    /// Only the message and its fields, for a game whose own logger writes the header.
    [[nodiscard]] std::optional<std::string> message(const Event& event) const;

private:
    [[nodiscard]] const EffectiveRule* ruleFor(const Event& event) const;
    [[nodiscard]] std::string messageBy(const EffectiveRule& rule, const Event& event) const;

    std::vector<EffectiveRule> rules_;
    Millis startMs_;
    std::int64_t serial_ = 0;
};

/// The log of one of the recording's sources, with LF line ends.
std::string logOf(const Recording& recording, std::size_t source, const LogRules& rules = {});

} // namespace waygate
