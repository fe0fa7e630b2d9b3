#pragma once

#include "editor/ui/author/editing/authoring.h"
#include "editor/ui/author/tools/prompt.h"
#include "editor/viewport/viewport.h"

namespace waygate {

/// The nine rays of the targets in hand, what they mean in words, and the nearest good spot.
class LandingLayer : public QObject, public ViewportLayer {
    Q_OBJECT
public:
    LandingLayer(Authoring& authoring, Viewport& viewport);

    void addToScene(Scene& scene) override;
    void paintOverlay(QPainter& painter, const Projection& view) override;

    /// The verdict on the selected target; empty if there is none, or there are several.
    [[nodiscard]] QString words() const { return judged_.size() == 1 ? words_ : QString(); }

private:
    struct Judged {
        PlacedPiece target;
        LandingVerdict verdict;
    };

    void judge();
    void offerFix();
    void addArrivals(Scene& scene) const;

    Authoring& authoring_;
    Viewport& viewport_;
    Prompt prompt_;
    std::vector<Judged> judged_;
    QString words_;
    std::optional<Vec3> goodSpot_;
};

} // namespace waygate
