#include "editor/ui/stage/scenery_keeper.h"

#include "editor/viewport/scene/scenery.h"

#include <set>

namespace waygate {

SceneModel sceneModelOf(const PlacedModel& placed, std::shared_ptr<const Scenery> scenery) {
    SceneModel model{std::move(scenery), {}, placed.placement()};
    std::ranges::copy_if(placed.model()->vastInstances(), std::back_inserter(model.skippedInstances),
                         [&](std::size_t instance) { return placed.isSky(instance); });
    return model;
}

SceneryKeeper::SceneryKeeper(EditorContext& context) : context_(context), job_(context.jobs()) {
    for (const auto signal : {&EditorContext::documentChanged, &EditorContext::levelChanged}) {
        connect(&context, signal, this, [this] {
            shown_.clear();
            follow();
        });
    }
    for (const auto signal : {&EditorContext::worldsChanged, &EditorContext::showsSessionChanged}) {
        connect(&context, signal, this, &SceneryKeeper::follow);
    }
    connect(&context, &EditorContext::sessionChanged, this, &SceneryKeeper::follow);
    follow();
}

std::optional<SceneModel> SceneryKeeper::modelOf(std::size_t geometryIndex) const {
    const auto found = shown_.find(context_.level()->geometry[geometryIndex].id);
    return found == shown_.end() || context_.world() == nullptr ? std::nullopt : std::optional(found->second);
}

void SceneryKeeper::follow() {
    // The worlds keep a few models for undo and for the other levels, and so do these.
    std::erase_if(prepared_, [](const auto& entry) { return entry.first.use_count() == 1; });
    const Level* level = context_.level();
    const CollisionWorld* world = context_.world();
    if (level == nullptr || world == nullptr || !context_.worldsAreCurrent() ||
        world->models().size() != level->geometry.size()) {
        return;
    }
    std::map<std::string, SceneModel> shown;
    std::set<std::shared_ptr<const Model>> lacking;
    for (std::size_t index = 0; index < level->geometry.size(); ++index) {
        const PlacedModel& placed = world->models()[index];
        const std::string& id = level->geometry[index].id;
        if (const auto found = prepared_.find(placed.model()); found != prepared_.end()) {
            shown[id] = sceneModelOf(placed, found->second);
        } else if (placed.model()) {
            lacking.insert(placed.model());
            if (shown_.contains(id)) {
                shown[id] = shown_[id];
            }
        }
    }
    if (!lacking.empty() && !(job_.isRunning() && std::ranges::equal(lacking, preparing_))) {
        preparing_.assign(lacking.begin(), lacking.end());
        // It has no title, since cancelling it would leave a level that looks empty.
        job_.start(
            {},
            [models = preparing_](const JobControl& job) {
                Prepared made;
                for (const auto& model : models) {
                    made[model] = std::make_shared<const Scenery>(model->file(), model->isInterior(), job);
                }
                return made;
            },
            [this](Prepared made) {
                prepared_.merge(made);
                preparing_.clear();
                follow();
                emit changed();
            });
    }
    if (std::exchange(shown_, shown) != shown) {
        emit changed();
    }
}

} // namespace waygate
