#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace waygate::test {

/// How an invented studio words its log. No built-in rule knows these lines.
struct StudioWording {
    std::string name;
    bool requests = false; ///< whether it has the two known lines that ask for a teleport
    /// "Module|message" by the name of an event, or of a line that only sounds like one. In a message, "#" stands for a
    /// number, "$" for the teleport's version, "~" for its reason and "@" for black's owner.
    std::map<std::string, std::string> lines;
    std::string teleportOwner;
    std::string otherOwner;
};

/// In Chinese, in English, with words that mean nothing, and with values inline.
std::span<const StudioWording> studioWordings();

struct StrangeLog {
    std::string text;
    std::vector<std::string> eventOfLine; ///< for each line, from 0; empty for one that is no event
    std::vector<std::string> maskPaths;   ///< of each teleport
    std::vector<std::size_t> loadDonesSent;
};

/// Healthy teleports under each cover in turn, among noise and another system's black. One in five resends LoadDone.
StrangeLog strangeLog(const StudioWording& wording, int teleports = 20, std::uint64_t seed = 1);

} // namespace waygate::test
