#include "editor/world/project_worlds.h"

#include "editor/world/meshes/geometry_file.h"
#include "editor/world/shape_cache.h"

namespace waygate {

struct ProjectWorlds::LevelWorld {
    std::string id;
    std::vector<Geometry> geometry;
    std::vector<std::shared_ptr<const MeshShape>> shapes;
    CollisionWorld collision;
};

ProjectWorlds::ProjectWorlds(std::filesystem::path folder)
    : folder_(std::move(folder)), cache_(std::make_shared<const ShapeCache>()) {}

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

ProjectWorlds ProjectWorlds::updated(const Project& project) const {
    ProjectWorlds next(folder_);
    ShapeCache cache = *cache_;
    cache.beginRound();
    for (const Level& level : project.levels) {
        std::vector<std::shared_ptr<const MeshShape>> shapes(level.geometry.size());
        for (std::size_t index = 0; index < shapes.size(); ++index) {
            const Geometry& geometry = level.geometry[index];
            if (fileNameOf(geometry).empty()) {
                continue;
            }
            if (const auto shape = cache.fetch(geometry, folder_)) {
                shapes[index] = *shape;
            } else {
                next.problems_.push_back({level.id, geometry.id, shape.error()});
            }
        }
        const auto known = std::ranges::find(levels_, level.id, &LevelWorld::id);
        if (known != levels_.end() && (*known)->shapes == shapes && (*known)->geometry == level.geometry) {
            next.levels_.push_back(*known);
            continue;
        }
        CollisionWorld collision(level.geometry, shapes);
        next.levels_.push_back(std::make_shared<const LevelWorld>(
            LevelWorld{level.id, level.geometry, std::move(shapes), std::move(collision)}));
    }
    cache.endRound();
    next.cache_ = std::make_shared<const ShapeCache>(std::move(cache));
    return next;
}

bool ProjectWorlds::needsReading(const Project& project) const {
    ShapeCache cache = *cache_;
    cache.beginRound();
    return std::ranges::any_of(project.levels, [&](const Level& level) {
        return std::ranges::any_of(level.geometry, [&](const Geometry& geometry) {
            return !fileNameOf(geometry).empty() && !cache.holds(geometry);
        });
    });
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
