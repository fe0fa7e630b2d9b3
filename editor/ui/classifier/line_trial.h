#pragma once

#include "editor/ui/log_desk/log_desk.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace waygate {

/// A box to try a line in, and the header pattern. Both show at once what the rules make of that line.
class LineTrial : public QWidget {
    Q_OBJECT
public:
    explicit LineTrial(LogDesk& desk);

private:
    void showResult();
    void commitHeader();
    void makeRule(EventKind kind);
    [[nodiscard]] LogRules typedRules() const;
    [[nodiscard]] std::string sampleLine() const;

    LogDesk& desk_;
    QLineEdit* line_;
    QLineEdit* header_;
    QToolButton* makeRule_;
    QLabel* result_;
};

} // namespace waygate
