#pragma once

#include "editor/session/model/evidence.h"
#include "runtime/base/message.h"

namespace waygate {

enum class Severity { Warning, Error };
constexpr auto enumNames(Severity /*tag*/) {
    return std::array{"warning", "error"};
}

/// How a finding stands against an older project or build.
enum class FindingChange { New, Same, More, Less, Gone, Unsure };
constexpr auto enumNames(FindingChange /*tag*/) {
    return std::array{"new", "same", "more", "less", "gone", "unsure"};
}

/// Something wrong in a session or, from the checks, in a project.
struct Finding {
    std::string code; ///< the analyser's are in findingTable(); the checks have their own
    Severity severity = Severity::Error;
    Message message; ///< what the player saw
    Message cause;   ///< the likely one; may be empty
    Message advice;  ///< what to change; may be empty

    // From a session.
    std::string player;
    std::optional<std::uint16_t> source;
    std::optional<Millis> atMs;
    std::optional<std::size_t> episode; ///< index into Report::episodes
    std::vector<Evidence> evidence;

    // From the checks.
    std::string file;
    std::int64_t line = 0;
    std::string object;
    std::optional<Vec3> fixPosition;
    std::string level;
    std::optional<Vec3> place;
    std::string accepted; ///< the reason in accepted.yaml; such a warning is not counted

    std::optional<FindingChange> change; ///< only in a comparison

    // From the explorer.
    std::string scenario;            ///< the shrunk scenario's file, or its id if none was written
    std::optional<std::int64_t> run; ///< the first session that showed it

    bool operator==(const Finding&) const = default;
};

} // namespace waygate
