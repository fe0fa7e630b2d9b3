#pragma once

#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace waygate {

/// Keeps a document in step with its folder. The document's own saves change nothing here.
class DiskWatcher : public QObject {
    Q_OBJECT
public:
    explicit DiskWatcher(Document& document, QObject* parent = nullptr);

signals:
    /// The file has changed on disk and has edits here. Ask, then call Document::reload() or keepEdits().
    /// It does not come again while a slot is still asking.
    void conflict(const std::string& name);

private:
    void refresh();
    void watchFiles();

    Document& document_;
    QFileSystemWatcher watcher_;
    QTimer settled_;
    bool asking_ = false;
};

} // namespace waygate
