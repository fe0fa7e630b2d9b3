#include "editor/ui/theme/question.h"

#include <QPushButton>

namespace waygate {

QMessageBox::ButtonRole ask(QWidget* window, const QString& question, const QString& detail,
                            std::initializer_list<Answer> answers) {
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Waygate"), {}, QMessageBox::NoButton, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + detail);
    for (const Answer& answer : answers) {
        QPushButton* button = box.addButton(answer.text, answer.role);
        if (box.defaultButton() == nullptr) {
            box.setDefaultButton(button);
        }
    }
    box.exec();
    return box.clickedButton() != nullptr ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

QString listed(const QStringList& names) {
    constexpr int mostNames = 8;
    return (names.size() > mostNames ? names.mid(0, mostNames) << QStringLiteral("…") : names).join('\n');
}

} // namespace waygate
