#pragma once

#include "editor/exchange/tables/table_header.h"

namespace waygate {

/// Where a row's object is, or will be.
struct RowTarget {
    std::string name;
    void* owner = nullptr;
    std::size_t index = 0;
    std::string id;
    bool isNew = false;
};

/// The level of `project` that has that one's id, or with none, the project.
void* ownerOf(Project& project, const Level* level);

/// Whether a cell says the same as this text, as loosely as a spreadsheet leaves it. An empty cell does.
bool cellAgrees(const std::string& cell, const std::string& text);

/// Finds the object that a row of one sheet means, whether or not Unreal has changed the row's name.
class RowTargets {
public:
    RowTargets(Project& project, const TableHeader& header);

    [[nodiscard]] Result<RowTarget> targetOf(const SheetRow& row, std::string name) const;

private:
    struct Known {
        RowTarget target;
        std::string rowName;
    };

    /// The level and the id as the row's own cells spell them. Either may be empty.
    struct Spelling {
        std::string level;
        std::string id;
    };

    [[nodiscard]] bool isSpelledAs(const RowTarget& target, const Spelling& spelling) const;
    [[nodiscard]] const RowTarget* bestKnown(const std::string& key, const std::string& name,
                                             const Spelling& spelling) const;
    [[nodiscard]] Result<RowTarget> find(const std::string& name, const Spelling& spelling) const;
    [[nodiscard]] Level* levelOf(const std::string& name) const;
    [[nodiscard]] Result<RowTarget> newTarget(const std::string& name, const std::string& levelId = {}) const;

    Project& project_;
    const TableHeader& header_;
    const TableDefinition& table_;
    std::multimap<std::string, Known> known_; ///< by the folded name, and by the folded row name if that differs
};

} // namespace waygate
