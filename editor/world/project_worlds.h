#pragma once

#include "editor/world/collision_world.h"
#include "runtime/base/result.h"
#include "runtime/config/project.h"

#include <filesystem>

namespace waygate {

class ModelCache;

/// A mesh or heightmap that did not load.
struct GeometryProblem {
    std::string levelId;
    std::string geometryId;
    Error error; ///< its file is the mesh's, as the level names it

    bool operator==(const GeometryProblem& other) const {
        return levelId == other.levelId && geometryId == other.geometryId && error.cause == other.error.cause;
    }
};

/// The collision of every level, as a snapshot: it never changes, and is cheap to copy and hand to a thread.
class ProjectWorlds {
public:
    /// Makes worlds with no levels yet. Paths are taken relative to `folder`.
    explicit ProjectWorlds(std::filesystem::path folder = {});

    /// Loads every level's geometry, and fails on the first file that does not load.
    static Result<ProjectWorlds> load(const Project& project, const std::filesystem::path& folder);

    /// Leaves out what does not load, and lists it in problems().
    static ProjectWorlds loadLeniently(const Project& project, const std::filesystem::path& folder);

    /// The worlds after an edit, or after a file changed on disk; failures go to problems(). Only new and changed files
    /// are read, and a level whose geometry is unchanged keeps the same CollisionWorld. A file whose reading was
    /// cancelled is a problem, and is read by the next call.
    [[nodiscard]] ProjectWorlds updated(const Project& project, const JobControl& work = {}) const;

    /// Whether updated() would have to read a file, which can take seconds. Otherwise it takes about a millisecond.
    [[nodiscard]] bool needsReading(const Project& project) const;

    [[nodiscard]] const CollisionWorld* find(std::string_view levelId) const;
    [[nodiscard]] std::shared_ptr<const CollisionWorld> share(std::string_view levelId) const;

    [[nodiscard]] const std::vector<GeometryProblem>& problems() const { return problems_; }

    /// The files to watch: every mesh and heightmap in use, missing ones too, and their buffers and tiles.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;

private:
    struct LevelWorld;

    std::filesystem::path folder_;
    std::shared_ptr<const ModelCache> cache_;
    std::vector<std::shared_ptr<const LevelWorld>> levels_;
    std::vector<GeometryProblem> problems_;
};

} // namespace waygate
