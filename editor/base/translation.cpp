#include "editor/base/translation.h"
#include "runtime/base/paths.h"

#include <QCoreApplication>

namespace waygate {

const Translator& qtTranslator() {
    static const Translator translator = [](const Text& text) {
        return QCoreApplication::translate(text.id, text.english).toStdString();
    };
    return translator;
}

QString toQString(const Message& message) {
    return fromUtf8(message.words(qtTranslator()));
}

QString toQString(const Error& error) {
    return fromUtf8(error.words(qtTranslator()));
}

QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString fromPath(const std::filesystem::path& path) {
    return fromUtf8(toUtf8(path));
}

std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

} // namespace waygate
