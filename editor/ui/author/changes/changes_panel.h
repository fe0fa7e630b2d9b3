#pragma once

#include "editor/ui/author/changes/review_feed.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace waygate {

class Authoring;
class ChangesTree;
class EmptyHint;

/// What the edits break: the project against its saved state, or against another folder.
class ChangesPanel : public QWidget {
    Q_OBJECT
public:
    explicit ChangesPanel(Authoring& authoring);

    [[nodiscard]] ReviewFeed& feed() { return feed_; }

private:
    void chooseOldState(int row);
    void showOldState();
    void showReview();
    void showState();
    void goTo(const std::string& level, const std::string& object);

    Authoring& authoring_;
    ReviewFeed feed_;
    QWidget* controls_;
    QComboBox* oldState_;
    QLabel* counts_;
    ChangesTree* tree_;
    EmptyHint* hint_;
};

} // namespace waygate
