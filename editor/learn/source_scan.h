#pragma once

#include "editor/base/job.h"
#include "editor/learn/source_line.h"
#include "runtime/base/result.h"
#include "runtime/events/event_table.h"
#include "runtime/fields/field.h"

#include <filesystem>
#include <span>

namespace waygate {

// What the script finds in a client's TypeScript. script/protocol.ts is the other end.

/// A clue or a doubt: one of the kinds that protocol.ts lists, and the piece of source that it is about.
struct SourceRemark {
    std::string kind;
    std::string text;
};

/// A name under which some system holds black.
struct SourceOwner {
    std::string printed;
    std::string name;
    std::string passedBy; ///< "teleport" or "reborn" if only that system passes it
};

struct SourceProposal {
    EventKind kind{};
    std::size_t line = 0; ///< into SourceScan::lines
    std::vector<SourceRemark> clues;
    std::optional<SourceRemark> doubt;
    std::string excerpt;
    std::optional<std::size_t> ownerSlot; ///< counts the line's holes, then its fields
    std::vector<SourceOwner> owners;
};

struct SourceConstant {
    const ConfigField* field = nullptr;
    std::string name;
    ConfigValue value; ///< in the field's unit; Absent if only running the game would tell it
    bool certain = false;
    SourcePlace place;
};

/// The function in which an event happens.
struct SourceSite {
    EventKind kind{};
    std::string function;
    bool exact = false; ///< otherwise the function only deals with the event's subject
    SourcePlace place;
};

struct UnreadableSource {
    SourcePlace place;
    std::string cause;
};

struct SourceScan {
    std::int64_t files = 0;
    std::size_t weighedLines = 0; ///< in a large client, only those of the files that are nearest to the teleport
    std::vector<UnreadableSource> unreadable;
    std::vector<SourceLine> lines;
    std::vector<SourceProposal> proposals; ///< by event, the best first
    std::vector<SourceSite> sites;
    std::vector<SourceConstant> constants;
};

/// Has Node parse the folders and files. None of their code is run. It is an error if they hold nothing to learn.
Result<SourceScan> scanSource(std::span<const std::filesystem::path> sources, const JobControl& control = {});

} // namespace waygate
