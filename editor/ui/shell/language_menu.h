#pragma once

#include "editor/base/language.h"

#include <QMenu>

namespace waygate {

/// Remembers the user's choice of language, and offers to close the window so that it can be made anew in it.
class LanguageMenu : public QMenu {
    Q_OBJECT
public:
    explicit LanguageMenu(QWidget& window);

    /// The remembered choice, or else the system's language.
    [[nodiscard]] static Language chosenLanguage();
    /// Whether the window was closed in order to be opened again.
    [[nodiscard]] bool wantsReopening() const { return wantsReopening_; }

private:
    void choose(const QString& code);

    QWidget& window_;
    bool wantsReopening_ = false;
};

} // namespace waygate
