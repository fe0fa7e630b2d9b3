#pragma once

#include <QMessageBox>

namespace waygate {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role;
};

/// The role of the chosen answer. The first is the default, and Escape gives RejectRole.
QMessageBox::ButtonRole ask(QWidget* window, const QString& question, const QString& detail,
                            std::initializer_list<Answer> answers);

/// The first few, one to a line.
QString listed(const QStringList& names);

} // namespace waygate
