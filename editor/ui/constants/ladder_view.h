#pragma once

#include "runtime/config/constants.h"

#include <QWidget>

namespace waygate {

/// Draws when an unanswered LoadDone is sent, against the window that ends the ladder.
class LadderView : public QWidget {
    Q_OBJECT
public:
    explicit LadderView(QWidget* parent = nullptr);

    void setConstants(const LoadDoneConstants& constants);
    /// One sentence that says what the drawing shows.
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] qsizetype sendsInWindow() const;
    [[nodiscard]] bool fits() const { return stepsMs_.back() <= windowMs_; }

    std::vector<Millis> stepsMs_{0}; ///< each send, and then the end of the last wait
    Millis windowMs_ = 1;
};

} // namespace waygate
