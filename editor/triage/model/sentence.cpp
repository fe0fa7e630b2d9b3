#include "editor/triage/model/sentence.h"

#include "editor/base/language.h"
#include "editor/logs/privacy/safe_text.h"

#include <QTranslator>

namespace waygate {
namespace {

std::string inChinese(const Text& text) {
    struct Catalogue {
        QTranslator words;
        bool loaded = words.load(":/translations/waygate_zh_CN.qm");
    };
    static const Catalogue catalogue;
    const QString words = catalogue.loaded ? catalogue.words.translate(text.id, text.english) : QString();
    return words.isEmpty() ? text.english : words.toStdString();
}

} // namespace

Message Sentence::message() const {
    if (english.empty()) {
        return {};
    }
    return Text("triage.sentence", "{words}").with("words", currentLanguage() == Language::Chinese ? chinese : english);
}

Sentence sentenceOf(const Message& message) {
    return {withoutUserName(message.words()), withoutUserName(message.words(inChinese))};
}

} // namespace waygate
