#include "editor/ui/shell/language_menu.h"

#include "editor/base/translation.h"

#include <QActionGroup>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace waygate {
namespace {

QString rememberedLanguageCode() {
    return QSettings().value("language").toString();
}

} // namespace

LanguageMenu::LanguageMenu(QWidget& window) : QMenu(tr("Lan&guage"), &window), window_(window) {
    auto* choices = new QActionGroup(this);
    const auto offer = [&](const QString& objectName, const QString& title, const QString& code) {
        QAction* action = choices->addAction(addAction(title, this, [this, code] { choose(code); }));
        action->setObjectName(objectName);
        action->setCheckable(true);
        action->setChecked(code == rememberedLanguageCode());
    };
    offer("systemLanguage", tr("Follow the &System"), {});
    // Each under its own name, for those who cannot read the other.
    offer("englishLanguage", "&English", fromUtf8(codeOf(Language::English)));
    offer("chineseLanguage", "简体中文(&C)", fromUtf8(codeOf(Language::Chinese)));
}

Language LanguageMenu::chosenLanguage() {
    return languageWithCode(rememberedLanguageCode().toStdString()).value_or(systemLanguage());
}

void LanguageMenu::choose(const QString& code) {
    QSettings().setValue("language", code);
    if (chosenLanguage() == currentLanguage()) {
        return;
    }
    QMessageBox question(QMessageBox::Question, tr("Language"), tr("The language changes when the window opens again."),
                         QMessageBox::NoButton, &window_);
    question.setInformativeText(tr("The project will be opened again, but logs and sessions will be closed."));
    QPushButton* reopen = question.addButton(tr("&Reopen Now"), QMessageBox::AcceptRole);
    question.addButton(tr("&Later"), QMessageBox::RejectRole);
    question.setDefaultButton(reopen);
    question.exec();
    // Closing asks about unsaved work, and may be refused.
    wantsReopening_ = question.clickedButton() == reopen && window_.close();
}

} // namespace waygate
