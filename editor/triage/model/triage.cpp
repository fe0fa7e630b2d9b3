#include "editor/triage/model/triage.h"

#include "editor/base/ascii.h"
#include "editor/project/level_objects.h"
#include "editor/session/model/finding_table.h"
#include "editor/triage/model/hot_spots.h"
#include "runtime/config/project.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace waygate {
namespace {

LogExample exampleIn(const SessionRows& session, std::int64_t line) {
    return {session.place, line, session.digest};
}

std::vector<BuildCount> rankedBuilds(const std::map<std::string, std::int64_t>& counts) {
    std::vector<BuildCount> builds;
    builds.reserve(counts.size());
    for (const auto& [name, sessions] : counts) {
        builds.push_back({name, sessions});
    }
    std::ranges::stable_sort(builds, std::greater(), &BuildCount::sessions);
    return builds;
}

/// Causes that differ only in a time, a line or a position are one.
std::string withoutNumbers(std::string words) {
    std::erase_if(words, [](char c) { return ascii::isDigit(c) || c == '.' || c == '-'; });
    return words;
}

struct FindingInSession {
    const SessionRows* session;
    const FindingRow* finding;
};

struct TeleportTally {
    TeleportUse use;
    std::vector<double> durationsMs;
    Millis slowestMs = -1;
};

class Summariser {
public:
    explicit Summariser(const Project& project) {
        for (const Level& level : project.levels) {
            for (const Node& node : level.nodes) {
                nodes_.try_emplace(teleportIdOf(level, node), &level, &node);
            }
        }
    }

    void add(const SessionRows& session) {
        ++triage_.sessions;
        triage_.faulty += session.conclusion == Conclusion::Fault ? 1 : 0;
        triage_.notJudged += session.conclusion == Conclusion::NotJudged ? 1 : 0;
        ++builds_[session.build];
        readings_.insert(session.reading);
        for (const FindingRow& finding : session.findings) {
            findings_[{finding.code, finding.teleportId, finding.teleportId ? "" : finding.level}].push_back(
                {&session, &finding});
        }
        addTeleports(session);
        addFalls(session);
        addBlindSpots(session);
    }

    Triage finish(const PlayTest& playTest) && {
        triage_.builds = rankedBuilds(builds_);
        triage_.readings = std::ssize(readings_);
        triage_.unreadable = playTest.unreadable;
        triage_.passedOver = playTest.passedOver;
        triage_.repeats = playTest.repeats;
        triage_.hotSpots = findHotSpots(mishaps_);
        for (const auto& [key, findings] : findings_) {
            triage_.groups.push_back(groupOf(findings));
        }
        addUnreadableGroup();
        rankGroups(triage_.groups);
        finishTeleports();
        for (auto& [kind, spot] : blindSpots_) {
            triage_.blindSpots.push_back(std::move(spot));
        }
        std::ranges::stable_sort(triage_.blindSpots, std::greater(), &BlindSpotCount::sessions);
        return std::move(triage_);
    }

private:
    using OptionalId = std::optional<std::int64_t>;

    [[nodiscard]] std::pair<const Level*, const Node*> nodeOf(OptionalId teleportId) const {
        const auto found = teleportId ? nodes_.find(*teleportId) : nodes_.end();
        return found == nodes_.end() ? std::pair<const Level*, const Node*>() : found->second;
    }

    [[nodiscard]] std::string nodeNameOf(OptionalId teleportId) const {
        const Node* node = nodeOf(teleportId).second;
        return node != nullptr ? node->id : "";
    }

    void addTeleports(const SessionRows& session) {
        std::map<OptionalId, std::vector<double>> ownDurationsMs;
        for (const TeleportRow& row : session.teleports) {
            TeleportTally& tally = teleports_[row.teleportId];
            std::vector<double>& own = ownDurationsMs[row.teleportId];
            ++(row.maskPath ? tally.use.count : tally.use.refused);
            if (row.maskPath) {
                ++tally.use.maskPaths[*row.maskPath];
            }
            if (row.durationMs) {
                own.push_back(static_cast<double>(*row.durationMs));
            }
            if (row.durationMs.value_or(0) > tally.slowestMs) {
                tally.slowestMs = row.durationMs.value_or(0);
                tally.use.example = exampleIn(session, row.line);
            }
            if (row.stalled) {
                addStall(session, row);
            }
        }
        for (const auto& [id, durationsMs] : ownDurationsMs) {
            TeleportTally& tally = teleports_[id];
            ++tally.use.sessions;
            if (!durationsMs.empty()) {
                tally.durationsMs.insert(tally.durationsMs.end(), durationsMs.begin(), durationsMs.end());
                tally.use.sessionMediansMs.push_back(medianOf(durationsMs));
            }
        }
    }

    void addStall(const SessionRows& session, const TeleportRow& row) {
        std::string level = row.level;
        std::optional<Vec3> target = row.target;
        if (const auto [own, node] = nodeOf(row.teleportId); node != nullptr && node->target) {
            level = level.empty() || !target ? targetLevelOf(own->id, *node) : level;
            target = target.value_or(node->target->position);
        }
        if (target) {
            mishaps_.push_back({HotSpotKind::Stall, level, *target, {}, row.teleportId, &session, row.line});
        } else {
            ++triage_.unplacedStalls;
        }
    }

    void addFalls(const SessionRows& session) {
        for (const FallRow& row : session.falls) {
            // The last safe point is near the edge, so it stands in where the log does not say where the fall was.
            if (const std::optional<Vec3> position = row.position ? row.position : row.returnedTo) {
                mishaps_.push_back({HotSpotKind::Fall, row.level, *position,
                                    row.position ? row.returnedTo : std::nullopt, row.afterTeleportId, &session,
                                    row.line});
            } else {
                ++triage_.unplacedFalls;
            }
        }
    }

    void addBlindSpots(const SessionRows& session) {
        std::set<std::string_view> own;
        for (const BlindSpotRow& row : session.blindSpots) {
            BlindSpotCount& spot = blindSpots_[row.kind];
            if (own.insert(row.kind).second && spot.sessions++ == 0) {
                spot.message = *row.message;
                spot.example = exampleIn(session, 0);
            }
        }
    }

    [[nodiscard]] FindingGroup groupOf(std::span<const FindingInSession> findings) const {
        std::map<std::string, std::int64_t> builds;
        std::map<std::string, CauseCount> causes;
        std::int64_t struck = 0;
        for (const SessionRows* previous = nullptr; const auto& [session, finding] : findings) {
            if (std::exchange(previous, session) != session) {
                ++struck;
                ++builds[session->build];
            }
            if (CauseCount& cause = causes[withoutNumbers(finding->cause.english)]; cause.count++ == 0) {
                cause.cause = finding->cause;
            }
        }
        // The clearest example has a line and the usual cause, in a log where little else is wrong or unknown.
        const auto [session, finding] = std::ranges::min(findings, {}, [&](const FindingInSession& each) {
            return std::tuple(each.finding->line == 0, -causes[withoutNumbers(each.finding->cause.english)].count,
                              each.session->findings.size(), each.session->blindSpots.size(), each.session->lines);
        });
        const auto used = finding->teleportId ? teleports_.find(finding->teleportId) : teleports_.end();
        FindingGroup group{.code = finding->code,
                           .severity = finding->severity,
                           .teleportId = finding->teleportId,
                           .level = finding->level,
                           .node = nodeNameOf(finding->teleportId),
                           .sessions = {struck, std::max(struck, used == teleports_.end() ? triage_.judged()
                                                                                          : used->second.use.sessions)},
                           .count = std::ssize(findings),
                           .builds = rankedBuilds(builds),
                           .example = exampleIn(*session, finding->line),
                           .message = finding->message};
        causes.erase("");
        for (auto& [words, cause] : causes) {
            group.causes.push_back(std::move(cause));
        }
        std::ranges::stable_sort(group.causes, std::greater(), &CauseCount::count);
        return group;
    }

    void addUnreadableGroup() {
        if (const auto count = std::ssize(triage_.unreadable); count > 0) {
            const FindingSpec& spec = specOf(FindingCode::UnreadableLog);
            triage_.groups.push_back({.code = std::string(spec.name),
                                      .severity = spec.severity,
                                      .sessions = {count, count + triage_.sessions},
                                      .count = count,
                                      .example = {triage_.unreadable.front().place},
                                      .message = triage_.unreadable.front().cause});
        }
    }

    void finishTeleports() {
        for (auto& [id, tally] : teleports_) {
            TeleportUse& use = triage_.teleports.emplace_back(std::move(tally.use));
            use.teleportId = id;
            use.node = nodeNameOf(id);
            use.timed = std::ssize(tally.durationsMs);
            std::ranges::sort(use.sessionMediansMs);
            std::ranges::sort(tally.durationsMs);
            if (use.timed > 0) {
                use.medianMs = std::llround(quantileOf(tally.durationsMs, 0.5));
                use.p95Ms = std::llround(quantileOf(tally.durationsMs, 0.95));
            }
        }
        std::ranges::stable_sort(triage_.teleports, std::greater(), &TeleportUse::p95Ms);
    }

    std::map<std::int64_t, std::pair<const Level*, const Node*>> nodes_;
    Triage triage_;
    std::map<std::string, std::int64_t> builds_;
    std::set<std::string> readings_;
    std::map<std::tuple<std::string, OptionalId, std::string>, std::vector<FindingInSession>> findings_;
    std::map<OptionalId, TeleportTally> teleports_;
    std::vector<Mishap> mishaps_;
    std::map<std::string, BlindSpotCount> blindSpots_;
};

} // namespace

bool FindingGroup::isUnreadableLogs() const {
    return code == specOf(FindingCode::UnreadableLog).name;
}

Conclusion Triage::conclusion() const {
    return faulty > 0 ? Conclusion::Fault : judged() > 0 ? Conclusion::NothingFound : Conclusion::NotJudged;
}

void rankGroups(std::vector<FindingGroup>& groups) {
    std::ranges::stable_sort(groups, std::greater(), [](const FindingGroup& group) {
        return std::tuple(group.severity, group.sessions.struck, group.count, group.before.struck);
    });
}

Triage summarise(const PlayTest& playTest, const Project& project) {
    Summariser summariser(project);
    for (const auto& [digest, session] : playTest.sessions) {
        summariser.add(session);
    }
    return std::move(summariser).finish(playTest);
}

} // namespace waygate
