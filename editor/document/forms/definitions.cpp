#include "editor/document/forms/definitions.h"

namespace waygate {
namespace {

template <class Row>
int nextFreeNumber(const std::vector<Row>& rows) {
    int number = 1;
    while (findById(rows, number)) {
        ++number;
    }
    return number;
}

} // namespace

std::size_t usesOf(const Project& project, const Reason& reason) {
    std::size_t uses = 0;
    for (const Level& level : project.levels) {
        uses += std::ranges::count(level.nodes, reason.name, reasonOf);
    }
    return uses;
}

std::size_t usesOf(const Project& project, const RebornRule& rule) {
    std::size_t uses = 0;
    for (const Level& level : project.levels) {
        uses += std::ranges::count(level.killVolumes, rule.id, &KillVolume::rule);
    }
    return uses;
}

Reason newRow(const std::vector<Reason>& reasons) {
    return {nextFreeNumber(reasons), uniqueId("new_reason", namesOf(reasons, &Reason::name))};
}

RebornRule newRow(const std::vector<RebornRule>& rules) {
    return {nextFreeNumber(rules), RebornLocation::Server};
}

} // namespace waygate
