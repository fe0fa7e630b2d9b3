#pragma once

#include "editor/document/document.h"

namespace waygate {

inline constexpr std::size_t largestImportBytes = std::size_t{64} << 20U;

/// A CSV or JSON table, or actors as T3D. Its bytes tell which.
struct ImportSource {
    std::string name; ///< what messages call it
    std::string bytes;
    std::filesystem::path file; ///< empty for the clipboard
};

struct ImportOptions {
    std::string level;          ///< that takes Unreal's actors; it may be empty if the project has only one
    bool removeMissing = false; ///< remove the objects that a table has no row for
};

struct PlannedChange {
    enum class Action { Add, Change, Remove };

    Action action = Action::Change;
    std::string table;
    std::string row;
    std::string field; ///< of an Add, the one that says where
    std::string before;
    std::string after;
};

/// What an import would do. Nothing has been changed yet.
struct ImportPlan {
    Project result;
    std::vector<PlannedChange> changes; ///< none if there are errors
    std::vector<Error> notes;           ///< what was not understood or not taken
    std::vector<Error> errors;          ///< with any, nothing can be imported
    std::size_t missingRows = 0;        ///< objects that a table has no row for
    bool hasActors = false;             ///< so the level matters
};

Result<std::vector<ImportSource>> readImportFiles(const std::vector<std::filesystem::path>& files);

ImportPlan planImport(const Project& project, const std::vector<ImportSource>& sources,
                      const ImportOptions& options = {});

/// One undo step. The plan must have been made from the document's project as it is now.
Status applyImport(Document& document, const ImportPlan& plan);

Message describe(const PlannedChange& change);

} // namespace waygate
