#include "editor/world/project_worlds.h"

#include "editor/world/model_cache.h"

namespace waygate {
namespace {

std::vector<const Geometry*> geometryWithFiles(const Project& project) {
    std::vector<const Geometry*> found;
    for (const Level& level : project.levels) {
        for (const Geometry& geometry : level.geometry) {
            if (!fileNameOf(geometry).empty()) {
                found.push_back(&geometry);
            }
        }
    }
    return found;
}

} // namespace

struct ProjectWorlds::LevelWorld {
    std::string id;
    CollisionWorld collision;
};

ProjectWorlds::ProjectWorlds(std::filesystem::path folder)
    : folder_(std::move(folder)), cache_(std::make_shared<const ModelCache>()) {}

Result<ProjectWorlds> ProjectWorlds::load(const Project& project, const std::filesystem::path& folder) {
    ProjectWorlds worlds = loadLeniently(project, folder);
    if (!worlds.problems_.empty()) {
        return worlds.problems_.front().error;
    }
    return worlds;
}

ProjectWorlds ProjectWorlds::loadLeniently(const Project& project, const std::filesystem::path& folder) {
    return ProjectWorlds(folder).updated(project);
}

ProjectWorlds ProjectWorlds::updated(const Project& project, const JobControl& work) const {
    ProjectWorlds next(folder_);
    ModelCache cache = *cache_;
    cache.beginRound();
    cache.read(geometryWithFiles(project), folder_, work);
    for (const Level& level : project.levels) {
        std::vector<std::shared_ptr<const Model>> models(level.geometry.size());
        for (std::size_t index = 0; index < models.size(); ++index) {
            const Geometry& geometry = level.geometry[index];
            if (fileNameOf(geometry).empty()) {
                continue;
            }
            if (const auto model = cache.fetch(geometry)) {
                models[index] = *model;
            } else {
                next.problems_.push_back({level.id, geometry.id, model.error()});
            }
        }
        std::vector<PlacedModel> placed;
        placed.reserve(models.size());
        for (std::size_t index = 0; index < models.size(); ++index) {
            placed.emplace_back(level.geometry[index], std::move(models[index]), level.born);
        }
        const auto known = std::ranges::find(levels_, level.id, &LevelWorld::id);
        next.levels_.push_back(
            known != levels_.end() && (*known)->collision.models() == placed
                ? *known
                : std::make_shared<const LevelWorld>(LevelWorld{level.id, CollisionWorld(std::move(placed))}));
    }
    cache.endRound();
    next.cache_ = std::make_shared<const ModelCache>(std::move(cache));
    return next;
}

bool ProjectWorlds::needsReading(const Project& project) const {
    ModelCache cache = *cache_;
    cache.beginRound();
    return std::ranges::any_of(geometryWithFiles(project),
                               [&](const Geometry* geometry) { return !cache.holds(*geometry); });
}

const CollisionWorld* ProjectWorlds::find(std::string_view levelId) const {
    const auto found = std::ranges::find(levels_, levelId, &LevelWorld::id);
    return found == levels_.end() ? nullptr : &(*found)->collision;
}

std::shared_ptr<const CollisionWorld> ProjectWorlds::share(std::string_view levelId) const {
    const auto found = std::ranges::find(levels_, levelId, &LevelWorld::id);
    return found == levels_.end() ? nullptr : std::shared_ptr<const CollisionWorld>(*found, &(*found)->collision);
}

std::vector<std::filesystem::path> ProjectWorlds::files() const {
    return cache_->files();
}

} // namespace waygate
