#include "editor/base/language.h"

#include "runtime/base/result.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace waygate {
namespace {

constexpr const char* translatorName = "chineseTranslator";

QList<QTranslator*> installedTranslators() {
    return QCoreApplication::instance()->findChildren<QTranslator*>(translatorName, Qt::FindDirectChildrenOnly);
}

bool installCatalogue(const QString& file) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    return translator->load(file) && QCoreApplication::installTranslator(translator);
}

} // namespace

std::string_view codeOf(Language language) {
    return language == Language::Chinese ? "zh" : "en";
}

std::optional<Language> languageWithCode(std::string_view code) {
    for (const Language language : {Language::English, Language::Chinese}) {
        if (code == codeOf(language)) {
            return language;
        }
    }
    return std::nullopt;
}

Language systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const auto language = languageWithCode(name.section('-', 0, 0).toStdString())) {
            return *language;
        }
    }
    return Language::English;
}

void useLanguage(Language language) {
    qDeleteAll(installedTranslators());
    if (language == Language::Chinese) {
        // Without Qt's translations only its standard buttons and dialogs stay English.
        installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm");
        const bool embedded = installCatalogue(":/translations/waygate_zh_CN.qm");
        WAYGATE_ASSERT(embedded);
    }
}

Language currentLanguage() {
    return installedTranslators().isEmpty() ? Language::English : Language::Chinese;
}

} // namespace waygate
