#include "editor/document/recovery.h"

#include "editor/base/file_writing.h"
#include "editor/base/translation.h"
#include "editor/project/project_parts.h"
#include "editor/project/yaml_writer.h"
#include "runtime/yaml/text_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace waygate {
namespace {

constexpr std::size_t largestCopyBytes = std::size_t{256} << 20U;

QString shortDigestOf(std::string_view bytes) {
    return fromUtf8(digestOf(bytes)).left(32);
}

QString copyFileFor(const Document& document, const QString& storeFolder) {
    const QDir store(storeFolder.isEmpty()
                         ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"
                         : storeFolder);
    store.mkpath(".");
    return store.filePath(shortDigestOf(QDir(fromPath(document.folder())).canonicalPath().toStdString()) + ".json");
}

/// By each file's relative name: its "text", which a removed level or scenario lacks, and the digest it was "based_on".
QJsonObject readCopy(const QString& file) {
    const Result<std::string> bytes = readFileBytes(toPath(file), largestCopyBytes);
    return bytes ? QJsonDocument::fromJson(QByteArray::fromStdString(*bytes)).object() : QJsonObject();
}

} // namespace

Recovery::Recovery(Document& document, const QString& storeFolder, QObject* parent)
    : QObject(parent), document_(document), file_(copyFileFor(document, storeFolder)), lock_(file_ + ".lock") {
    // With no age limit, a lock is stale only when its process has gone.
    lock_.setStaleLockTime(0);
    if (!lock_.tryLock()) {
        return;
    }
    readOffer();
    due_.setSingleShot(true);
    due_.setInterval(2000);
    connect(&due_, &QTimer::timeout, this, &Recovery::writeNow);
    connect(&document, &Document::changed, this, [this] {
        if (!due_.isActive()) {
            due_.start();
        }
    });
    connect(&document, &Document::stateChanged, this, [this] {
        if (!document_.isModified()) {
            writeNow();
        }
    });
}

Recovery::~Recovery() {
    if (lock_.isLocked() && !offer_) {
        QFile::remove(file_);
    }
}

void Recovery::readOffer() {
    const QJsonObject copy = readCopy(file_);
    if (copy.isEmpty()) {
        return;
    }
    offer_ = Offer{QFileInfo(file_).lastModified(), copy.keys()};
    for (const QString& name : copy.keys()) {
        if (copy[name]["based_on"].toString() != shortDigestOf(document_.loaded().source(name.toStdString()).bytes)) {
            offer_->changedSince.append(name);
        }
    }
}

Status Recovery::restore() {
    const QJsonObject copy = readCopy(file_);
    Status restored = document_.edit(Text("undo.recover", "Restore unsaved work"), [&]() -> Status {
        for (const QString& key : copy.keys()) {
            const std::string name = key.toStdString();
            Project source;
            if (const QJsonValue text = copy[key]["text"]; text.isString()) {
                if (const auto read = readProjectFile(source, name, text.toString().toStdString(), file_.toStdString());
                    !read) {
                    return read.error();
                }
            }
            if (Status put = document_.putPart(source, ProjectPart::ofFile(name)); !put) {
                return put;
            }
        }
        return Done{};
    });
    if (restored) {
        discard();
    }
    return restored;
}

void Recovery::discard() {
    offer_.reset();
    writeNow();
}

void Recovery::writeNow() {
    due_.stop();
    if (!lock_.isLocked() || offer_) {
        return;
    }
    QJsonObject copy;
    for (const std::string& name : document_.modifiedFiles()) {
        QJsonObject entry{{"based_on", shortDigestOf(document_.loaded().source(name).bytes)}};
        if (needsFile(document_.project(), ProjectPart::ofFile(name))) {
            entry["text"] = fromUtf8(projectFileText(document_.project(), name));
        }
        copy[fromUtf8(name)] = entry;
    }
    if (copy.isEmpty()) {
        QFile::remove(file_);
    } else if (const Status written = writeFile(toPath(file_), QJsonDocument(copy).toJson().toStdString()); !written) {
        qWarning("%s", written.error().words().c_str());
    }
}

} // namespace waygate
