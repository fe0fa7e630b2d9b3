#include "editor/ui/author/editing/object_marks.h"

#include "editor/base/translation.h"
#include "editor/project/object_finder.h"
#include "editor/ui/author/editing/selection.h"

#include <QCryptographicHash>
#include <QSettings>

namespace waygate {
namespace {

constexpr std::array markNames{"hidden", "locked"};

void dropMissing(std::set<ObjectKey>& keys, const Project& project) {
    ObjectFinder finder(project);
    std::erase_if(keys, [&](const ObjectKey& key) { return !finder.indexOf(key); });
}

} // namespace

bool ObjectMarks::allHave(Mark mark, std::span<const ObjectKey> keys) const {
    return std::ranges::all_of(keys,
                               [&](const ObjectKey& key) { return key.kind == ObjectKind::Level || has(mark, key); });
}

void ObjectMarks::toggle(Mark mark, std::span<const ObjectKey> keys) {
    const bool on = !allHave(mark, keys);
    std::set<ObjectKey>& marked = keys_[static_cast<std::size_t>(mark)];
    for (const ObjectKey& key : keys) {
        if (on && key.kind != ObjectKind::Level) {
            marked.insert(key);
        } else {
            marked.erase(key);
        }
    }
    store();
}

void ObjectMarks::clear(Mark mark) {
    keys_[static_cast<std::size_t>(mark)].clear();
    store();
}

void ObjectMarks::open(const Project* project, const std::filesystem::path& folder) {
    keys_ = {};
    const QByteArray digest = QCryptographicHash::hash(fromPath(folder).toUtf8(), QCryptographicHash::Sha1);
    settingsKey_ = project != nullptr ? "marks/" + QString::fromLatin1(digest.toHex()) + '/' : QString();
    for (std::size_t mark = 0; project != nullptr && mark < keys_.size(); ++mark) {
        // Each object takes three entries: its level, its list and its id.
        const QStringList stored = QSettings().value(settingsKey_ + markNames[mark]).toStringList();
        for (qsizetype at = 0; at + 2 < stored.size(); at += 3) {
            if (const auto* kind = std::ranges::find(listedKinds, stored[at + 1].toStdString(), listKeyOf);
                kind != listedKinds.end()) {
                keys_[mark].insert({stored[at].toStdString(), *kind, stored[at + 2].toStdString()});
            }
        }
        dropMissing(keys_[mark], *project);
    }
    emit changed();
}

void ObjectMarks::follow(const Project& project, const Changes& changes) {
    if (changes.reshapedLevels.empty() && changes.renamed.empty()) {
        return;
    }
    decltype(keys_) followed;
    for (std::size_t mark = 0; mark < keys_.size(); ++mark) {
        for (const ObjectKey& key : keys_[mark]) {
            followed[mark].insert(keyAfter(changes, key));
        }
        dropMissing(followed[mark], project);
    }
    if (followed != keys_) {
        keys_ = std::move(followed);
        store();
    }
}

void ObjectMarks::store() {
    QSettings settings;
    for (std::size_t mark = 0; !settingsKey_.isEmpty() && mark < keys_.size(); ++mark) {
        QStringList stored;
        for (const ObjectKey& key : keys_[mark]) {
            stored << fromUtf8(key.level) << fromUtf8(listKeyOf(key.kind)) << fromUtf8(key.id);
        }
        if (stored.isEmpty()) {
            settings.remove(settingsKey_ + markNames[mark]);
        } else {
            settings.setValue(settingsKey_ + markNames[mark], stored);
        }
    }
    emit changed();
}

} // namespace waygate
