#pragma once

#include "editor/learn/source_scan.h"
#include "editor/session/model/finding.h"
#include "runtime/config/project.h"

namespace waygate {

/// One log call that stands, or may stand, for an event.
struct LearnedRule {
    EventKind kind{};
    LogRule rule; ///< with one prefix, or none if the message begins with a value
    SourcePlace place;
    std::string excerpt;
    Message evidence;
    Message doubt;               ///< why a person must confirm it; empty if it is applied
    bool logsCanConfirm = false; ///< the doubt is only that the source says too little
    Message remark;              ///< what the sample logs or the project say of it
    bool inProject = false;      ///< the project's rules give its lines this event already

    [[nodiscard]] bool applied() const { return doubt.empty(); }
    [[nodiscard]] std::string_view prefix() const {
        return rule.prefixes.empty() ? std::string_view() : rule.prefixes.front();
    }
    /// The evidence, the doubt and the remark.
    [[nodiscard]] Message reason() const;
};

struct LearnedConstant : SourceConstant {
    ConfigValue projectValue;
    Message doubt; ///< empty if it is applied

    [[nodiscard]] bool applied() const { return doubt.empty(); }
    [[nodiscard]] bool canBeTaken() const { return !isAbsent(value); }
};

/// An event that a verdict needs and the client does not log.
struct SilentEvent {
    EventKind kind{};
    std::string lineToAdd; ///< in built-in words
    Message where;
    SourcePlace place; ///< empty if no function suggests itself
};

/// What a client's source says, beside what a project says.
struct Learning {
    std::int64_t files = 0;
    std::size_t logCalls = 0;
    std::size_t weighedLogCalls = 0;
    std::vector<LearnedRule> rules;
    std::vector<LearnedConstant> constants;
    std::vector<SilentEvent> silent;
    std::vector<Finding> findings;
    std::vector<std::string> goneFromSource; ///< prefixes of the project that no log call can print

    [[nodiscard]] Message summary() const;
};

/// `logs` are samples that confirm or reject proposals, and may be empty.
Result<Learning> learn(const SourceScan& scan, const Project& project, std::span<const std::filesystem::path> logs = {},
                       const JobControl& control = {});

} // namespace waygate
