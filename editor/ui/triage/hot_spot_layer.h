#pragma once

#include "editor/ui/triage/triage_desk.h"
#include "editor/viewport/viewport_layer.h"

namespace waygate {

/// The play-test's hot spots in the viewport's level: a column and a label for each, taller for more sessions.
class HotSpotLayer : public QObject, public ViewportLayer {
    Q_OBJECT
public:
    /// In the Logs workspace a click chooses a hot spot. Elsewhere the clicks belong to the tools.
    HotSpotLayer(TriageDesk& desk, LogsWorkspace& logs);

    void addToScene(Scene& scene) override;
    bool mousePress(const QMouseEvent& event, const Projection& view) override;

private:
    struct Mark {
        std::size_t spot = 0;
        Vec3 foot;
        Vec3 top;
    };

    const std::vector<Mark>& marks();

    TriageDesk& desk_;
    LogsWorkspace& logs_;
    std::optional<std::vector<Mark>> marks_; ///< kept, since finding the edges casts many rays
};

} // namespace waygate
