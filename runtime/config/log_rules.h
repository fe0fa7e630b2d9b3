#pragma once

#include <map>
#include <string>
#include <vector>

namespace waygate {

/// Maps the beginnings of log messages to one event.
struct LogRule {
    std::string event;
    std::vector<std::string> prefixes;          ///< the runtime writes the first; each may hold {name} captures
    std::map<std::string, std::string> fields;  ///< the event's field, and the line's key for it
    std::map<std::string, std::string> when;    ///< a field, and the value that it must have
    std::map<std::string, std::string> owners;  ///< the game's name of an owner of black, and ours
    std::map<std::string, std::string> sources; ///< a prefix, and the "file:line" of the game's source that prints it

    bool operator==(const LogRule&) const = default;
};

/// log_rules.yaml. Its rules replace the built-in rule of the same event.
struct LogRules {
    std::string header; ///< the pattern of a script line's header; empty: the built-in forms
    std::vector<LogRule> rules;

    bool operator==(const LogRules&) const = default;
};

} // namespace waygate
