#include "editor/review/cause_search.h"

namespace waygate {
namespace {

EditRuns partWithin(const EditRuns& runs, EditRun bounds) {
    EditRuns part;
    for (const EditRun run : runs) {
        if (const EditRun cut{std::max(run.first, bounds.first), std::min(run.end, bounds.end)}; cut.first < cut.end) {
            part.push_back(cut);
        }
    }
    return part;
}

bool isOneEdit(const EditRuns& runs) {
    return runs.size() == 1 && runs.front().end - runs.front().first == 1;
}

std::string fileListOf(const std::vector<std::string>& files) {
    constexpr std::size_t mostNamed = 3;
    std::string list = files.front();
    for (std::size_t index = 1; index < std::min(files.size(), mostNamed); ++index) {
        list += ", " + files[index];
    }
    return files.size() > mostNamed ? list + ", …" : list;
}

} // namespace

CauseSearch::CauseSearch(const Project& old, const OldGeometry& oldGeometry, const Project& now,
                         const ProjectWorlds& worlds)
    : old_(old), oldGeometry_(oldGeometry), worlds_(worlds), edits_(editsBetween(old, now)) {
    if (!oldGeometry.changedFiles.empty()) {
        edits_.push_back({{fileListOf(oldGeometry.changedFiles)}, {}, [](Project& /*project*/) {}});
    }
}

void CauseSearch::findCauses(std::vector<Suspects>& nodes, const JobControl& work) const {
    std::vector<Suspects*> all;
    std::ranges::transform(nodes, std::back_inserter(all), [](Suspects& node) { return &node; });
    narrow({0, edits_.size()}, all, {.threads = work.threads, .stop = work.stop});
}

void CauseSearch::narrow(EditRun run, const std::vector<Suspects*>& nodes, const JobControl& work) const {
    std::vector<Suspects*> open;
    for (Suspects* node : nodes) {
        if (const EditRuns own = partWithin(node->edits, run); isOneEdit(own)) {
            node->change.cause = nameFor(own);
        } else {
            open.push_back(node);
        }
    }
    if (open.empty() || work.isCancelled()) {
        return;
    }
    const std::size_t middle = (run.first + run.end) / 2;
    for (const EditRun half : {EditRun{run.first, middle}, EditRun{middle, run.end}}) {
        std::vector<Suspects*> explained;
        std::vector<Suspects*> doubtful;
        for (Suspects* node : open) {
            if (const EditRuns own = partWithin(node->edits, half); !own.empty() && !node->change.cause) {
                (own == partWithin(node->edits, run) ? explained : doubtful).push_back(node);
            }
        }
        std::ranges::copy(explainedBy(half, doubtful, work), std::back_inserter(explained));
        narrow(half, explained, work);
    }
    for (Suspects* node : open) {
        node->change.cause = node->change.cause ? node->change.cause : nameFor(partWithin(node->edits, run));
    }
}

std::vector<Suspects*> CauseSearch::explainedBy(EditRun run, const std::vector<Suspects*>& nodes,
                                                const JobControl& work) const {
    if (nodes.empty()) {
        return {};
    }
    Project project = old_;
    for (std::size_t index = run.first; index < run.end; ++index) {
        edits_[index].apply(project);
    }
    // Two constants may be sound only together.
    if (!checkObject(schemaOf<Constants>(), &project.constants)) {
        return {};
    }
    const bool hasNewFiles = !oldGeometry_.changedFiles.empty() && run.end == edits_.size();
    const ProjectWorlds worlds = (hasNewFiles ? worlds_ : oldGeometry_.worlds).updated(project);
    std::vector<Suspects*> explained(nodes.size());
    forEachInParallel(nodes.size(), work, [&](std::size_t index) {
        const NodeChange& change = nodes[index]->change;
        explained[index] = playNode(project, worlds, change.node) == change.after ? nodes[index] : nullptr;
    });
    std::erase(explained, nullptr);
    return explained;
}

/// Several values of one node, such as its target's level and position, count as one edit of what holds them all.
std::optional<EditName> CauseSearch::nameFor(const EditRuns& runs) const {
    const ProjectEdit& first = edits_[runs.front().first];
    const ProjectEdit& last = edits_[runs.back().end - 1];
    if (&first == &last) {
        return first.name;
    }
    if (first.object != last.object || first.object.kind != ObjectKind::Node) {
        return std::nullopt;
    }
    const std::string& address = first.name.address;
    const auto shared = std::ranges::mismatch(address, last.name.address).in1 - address.begin();
    return EditName{address.substr(0, address.rfind('.', static_cast<std::size_t>(shared) - 1))};
}

} // namespace waygate
