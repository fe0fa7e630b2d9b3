#pragma once

#include "editor/ui/context/editor_context.h"
#include "editor/viewport/scene/scene.h"

#include <map>

namespace waygate {

/// The model of a level's geometry as it is drawn: with its levels of detail, and without its sky.
SceneModel sceneModelOf(const PlacedModel& placed, std::shared_ptr<const Scenery> scenery);

/// Makes the models of the context's level ready to draw, in the background.
class SceneryKeeper : public QObject {
    Q_OBJECT
public:
    explicit SceneryKeeper(EditorContext& context);

    /// For that entry of Level::geometry. While a changed file is being prepared, it is the old one; none before that.
    [[nodiscard]] std::optional<SceneModel> modelOf(std::size_t geometryIndex) const;
    [[nodiscard]] bool isPreparing() const { return job_.isRunning(); }

signals:
    void changed();

private:
    using Prepared = std::map<std::shared_ptr<const Model>, std::shared_ptr<const Scenery>>;

    void follow();

    EditorContext& context_;
    Prepared prepared_;
    std::vector<std::shared_ptr<const Model>> preparing_;
    std::map<std::string, SceneModel> shown_; ///< by the geometry's id
    BackgroundJob job_;
};

} // namespace waygate
