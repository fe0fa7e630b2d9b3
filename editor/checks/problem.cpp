#include "editor/checks/problem.h"

#include "runtime/yaml/project_loader.h"

namespace waygate {

std::string ProblemSubject::fileName() const {
    switch (kind) {
    case Kind::Project: return projectFileName;
    case Kind::Constants: return constantsFileName;
    case Kind::Reasons: return reasonsFileName;
    case Kind::Scenario: return scenarioFileName(id);
    default: return levelFileName(level);
    }
}

std::string ProblemSubject::address() const {
    const std::string ownPart = key.empty() ? id : id + "." + key;
    switch (kind) {
    case Kind::Reasons: return "reasons." + ownPart;
    case Kind::Geometry: return "geometry." + ownPart;
    case Kind::Node: return "nodes." + ownPart;
    case Kind::RebornArea: return "reborn_areas." + ownPart;
    case Kind::KillVolume: return "kill_volumes." + ownPart;
    default: return key;
    }
}

} // namespace waygate
