#pragma once

#include "editor/base/debouncer.h"
#include "editor/document/document.h"

#include <QDateTime>
#include <QLockFile>

namespace waygate {

/// Keeps a copy of a document's unsaved work outside the project, and removes it when it is destroyed, so that only
/// a crash leaves one. Of two editors on one project, only the first keeps a copy.
class Recovery : public QObject {
    Q_OBJECT
public:
    struct Offer {
        QDateTime written;
        QStringList files;
        QStringList changedSince; ///< those that have changed on disk since; restoring replaces their values
    };

    /// The copy is kept in `storeFolder`, or if that is empty, in the user's application data.
    explicit Recovery(Document& document, const QString& storeFolder = {}, QObject* parent = nullptr);
    ~Recovery() override;

    /// What a crashed session left. It is kept, and nothing new is written, until restore() or discard().
    [[nodiscard]] const std::optional<Offer>& offer() const { return offer_; }
    /// Restores the offered work as one undo step.
    Status restore();
    void discard();

    /// Happens by itself within two seconds of an edit.
    void writeNow();

private:
    void readOffer();

    Document& document_;
    QString file_;
    QLockFile lock_;
    Debouncer due_{this, 2000, &Recovery::writeNow};
    std::optional<Offer> offer_;
};

} // namespace waygate
