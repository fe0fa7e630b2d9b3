#pragma once

#include "editor/base/debouncer.h"
#include "editor/sim/trials/node_trial.h"
#include "editor/ui/author/editing/authoring.h"

#include <QWidget>

class QLabel;

namespace waygate {

/// The covers and sequences of one teleport, along its time.
class StripView : public QWidget {
    Q_OBJECT
public:
    StripView();
    void setTrial(std::optional<NodeTrial> trial);
    [[nodiscard]] const std::optional<NodeTrial>& trial() const { return trial_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<NodeTrial> trial_;
};

/// What the runtime really does with the selected node. It runs the node again after every edit.
class ShowStrip : public QWidget {
    Q_OBJECT
public:
    explicit ShowStrip(Authoring& authoring);

private:
    void simulate();
    void take(const Result<NodeTrial>& trial);

    Authoring& authoring_;
    StripView* view_;
    QLabel* caption_;
    BackgroundJob job_;
    Debouncer due_{this, 40, &ShowStrip::simulate};
};

} // namespace waygate
