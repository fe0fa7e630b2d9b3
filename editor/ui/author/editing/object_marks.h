#pragma once

#include "editor/document/changes.h"

#include <QObject>

#include <filesystem>
#include <span>

namespace waygate {

enum class Mark { Hidden, Locked };

/// Which objects the user has hidden or locked. That is theirs and not the project's, so it is kept in their settings.
class ObjectMarks : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] const std::set<ObjectKey>& marked(Mark mark) const { return keys_[static_cast<std::size_t>(mark)]; }
    [[nodiscard]] bool has(Mark mark, const ObjectKey& key) const { return marked(mark).contains(key); }
    [[nodiscard]] bool allHave(Mark mark, std::span<const ObjectKey> keys) const;
    /// Marks them all, or if all are marked, none. Keys of levels do not count.
    void toggle(Mark mark, std::span<const ObjectKey> keys);
    void clear(Mark mark);

    /// Takes up the marks of the project in that folder, but for objects that have gone. Null: no project is open.
    void open(const Project* project, const std::filesystem::path& folder);
    /// Follows renames. An object that is added is never hidden or locked, whatever had its id before.
    void follow(const Project& project, const Changes& changes);

signals:
    void changed();

private:
    void store();

    std::array<std::set<ObjectKey>, 2> keys_;
    QString settingsKey_;
};

} // namespace waygate
