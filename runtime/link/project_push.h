#pragma once

#include "runtime/config/project.h"
#include "runtime/json/json_line.h"

#include <memory>

namespace waygate {

/// Applies the lines of one push to a copy of the game's project. Levels, nodes and keys that the game lacks are
/// skipped, since its build may be older.
class PushReader {
public:
    explicit PushReader(const Project& current) : project_(std::make_shared<Project>(current)) {}

    void read(const JsonLine& line);

    /// Fails if any value was bad; then nothing of the push applies.
    Result<std::shared_ptr<const Project>> finish() &&;

private:
    Status readLevelPart(const JsonLine& line, Level& level);

    std::shared_ptr<Project> project_;
    std::size_t nextNode_ = 0; ///< nodes come in order, so this spares a search for each
    Status status_ = Done{};
};

} // namespace waygate
