#include "editor/triage/report/triage_words.h"

#include "editor/session/model/finding_table.h"
#include "editor/triage/model/build_comparison.h"
#include "editor/triage/model/mending.h"

#include <algorithm>
#include <cmath>

namespace waygate {
namespace {

/// Two digits that matter, so that one session in 5,000 is not 0%.
double roundedPercent(double share) {
    const double scale = share >= 0.1 ? 1 : share >= 0.01 ? 10 : share >= 0.001 ? 100 : 10000;
    return std::round(share * 100 * scale) / scale;
}

Message chanceWords(double p) {
    constexpr double steps = 10000;
    return p * steps < 1 ? Text("triage.p_tiny", "p < 0.0001")
                         : Text("triage.p", "p = {p}").with("p", std::round(p * steps) / steps);
}

void addComparisonNotes(const Triage& triage, std::vector<Message>& notes) {
    notes.push_back(Text("triage.note.against", "Compared with {sessions} older sessions. {builds}")
                        .with("sessions", triage.against->sessions)
                        .with("builds", buildsWords(triage.against->builds)));
    notes.push_back(Text("triage.note.test",
                         "Rates are compared by Fisher's exact test and times by the Mann-Whitney test, with Holm's "
                         "correction. For each, two samples of one build show a change at most {percent}% of the time.")
                        .with("percent", falseAlarmChance * 100));
    const auto groups = std::ranges::count(triage.groups, FindingChange::Unsure, &FindingGroup::change);
    const auto teleports = std::ranges::count(triage.teleports, PaceChange::Unsure, &TeleportUse::change);
    if (groups + teleports > 0) {
        notes.push_back(Text("triage.note.unsure",
                             "Too little data to tell whether they changed: groups: {groups}, teleports: {teleports}.")
                            .with("groups", groups)
                            .with("teleports", teleports));
    }
    if (!triage.against->unreadable.empty()) {
        notes.push_back(Text("triage.note.older_unreadable", "Older logs that could not be read in full: {count}.")
                            .with("count", triage.against->unreadable.size()));
    }
}

} // namespace

Message headlineOf(const Triage& triage) {
    const auto isError = [](const FindingGroup& group) {
        return group.severity == Severity::Error && group.sessions.struck > 0;
    };
    const auto isWorse = [&](const FindingGroup& group) {
        return isError(group) && (group.change == FindingChange::New || group.change == FindingChange::More);
    };
    if (triage.conclusion() == Conclusion::NotJudged) {
        return Text("triage.headline.not_judged", "Nothing could be judged. None of the {sessions} sessions shows the "
                                                  "end of a teleport, reborn or travel.")
            .with("sessions", triage.sessions);
    }
    Message counts =
        Text("triage.headline", "Sessions: {sessions}. With a fault: {faulty}. Groups of errors: {errors}.")
            .with("sessions", triage.sessions)
            .with("faulty", triage.faulty)
            .with("errors", std::ranges::count_if(triage.groups, isError));
    if (!triage.against) {
        return counts;
    }
    return inSequence(
        counts,
        triage.against->judged() == 0
            ? Text("triage.headline.older_not_judged", "None of the older sessions could be judged.")
            : Text("triage.headline.changes", "New or more frequent: {worse}. Slower teleports: {slower}.")
                  .with("worse", std::ranges::count_if(triage.groups, isWorse))
                  .with("slower", std::ranges::count(triage.teleports, PaceChange::Slower, &TeleportUse::change)));
}

std::vector<Message> notesOn(const Triage& triage) {
    std::vector<Message> notes{buildsWords(triage.builds)};
    if (triage.against) {
        addComparisonNotes(triage, notes);
    }
    const auto count = [&](std::int64_t number, Text words) {
        if (number > 0) {
            notes.push_back(words.with("count", number));
        }
    };
    count(triage.onBothSides, Text("triage.note.both_sides", "Sessions that are on both sides of the comparison, "
                                                             "which hides changes: {count}."));
    count(triage.notJudged,
          Text("triage.note.not_judged", "Sessions that could not be judged, and are in no rate: {count}."));
    count(triage.repeats, Text("triage.note.repeats", "Further copies of a log, which do not count: {count}."));
    count(triage.passedOver,
          Text("report.passed_over", "Files that are not named like a log or an archive, and were not read: {count}."));
    count(triage.unplacedFalls,
          Text("triage.note.unplaced_falls", "Falls whose lines give no position, and are in no hot spot: {count}."));
    count(triage.unplacedStalls, Text("triage.note.unplaced_stalls", "Stalls whose target neither the lines nor the "
                                                                     "project give, and are in no hot spot: {count}."));
    count(triage.readings > 1 ? triage.readings : 0,
          Text("triage.note.readings", "The saved sessions were read by {count} different sets of rules or versions of "
                                       "Waygate. Give their logs again to judge them all alike."));
    return notes;
}

Message buildsWords(std::span<const BuildCount> builds) {
    constexpr std::size_t mostNamed = 6;
    Message list;
    for (const BuildCount& build : builds.first(std::min(builds.size(), mostNamed))) {
        const Message one = (build.name.empty() ? Text("triage.build_unnamed", "not named ({sessions})")
                                                : Text("triage.build", "{name} ({sessions})").with("name", build.name))
                                .with("sessions", build.sessions);
        list = list.empty() ? one : Text("triage.list", "{first}, {second}").with("first", list).with("second", one);
    }
    return builds.size() > mostNamed ? Text("triage.builds_more", "Builds: {builds}, and {count} more.")
                                           .with("builds", list)
                                           .with("count", builds.size() - mostNamed)
                                     : Text("triage.builds", "Builds: {builds}.").with("builds", list);
}

Message teleportWords(std::optional<std::int64_t> teleportId, const std::string& node) {
    if (!teleportId) {
        return Text("triage.no_teleport_id", "no id");
    }
    return (node.empty() ? Text("triage.teleport", "teleport {id}")
                         : Text("triage.teleport_node", "{node} ({id})").with("node", node))
        .with("id", *teleportId);
}

Message placeWords(const FindingGroup& group) {
    return group.teleportId      ? teleportWords(group.teleportId, group.node)
           : group.level.empty() ? Message()
                                 : Text("triage.level", "level {level}").with("level", group.level);
}

Message rateWords(Proportion sessions) {
    return Text("triage.rate", "{struck} of {all} ({percent}%)")
        .with("struck", sessions.struck)
        .with("all", sessions.of)
        .with("percent", roundedPercent(sessions.share()));
}

Message changeWords(FindingChange change) {
    constexpr std::array words{Text("triage.change.new", "new"),   Text("triage.change.same", "same"),
                               Text("triage.change.more", "more"), Text("triage.change.less", "less"),
                               Text("triage.change.gone", "gone"), Text("triage.change.unsure", "unsure")};
    return words[static_cast<std::size_t>(change)];
}

Message changeWords(PaceChange change) {
    constexpr std::array words{Text("triage.change.slower", "slower"), Text("triage.change.faster", "faster"),
                               Text("triage.change.same", "same"), Text("triage.change.unsure", "unsure")};
    return words[static_cast<std::size_t>(change)];
}

Message kindWords(HotSpotKind kind) {
    return kind == HotSpotKind::Fall ? Text("triage.fall", "fall") : Text("triage.stall", "stall");
}

std::string exampleWords(const LogExample& example) {
    return example.place.file + (example.line > 0 ? ":" + std::to_string(example.line) : "");
}

Message extentWords(const FindingGroup& group) {
    if (group.isUnreadableLogs()) {
        return Text("triage.extent_unreadable", "Logs that could not be read in full: {count}.")
            .with("count", group.count);
    }
    Message now =
        (group.teleportId ? Text("triage.extent_teleport", "Sessions struck, of those that took this teleport: {rate}.")
                          : Text("triage.extent", "Sessions struck: {rate}."))
            .with("rate", rateWords(group.sessions));
    if (!group.change) {
        return now;
    }
    return inSequence(now, Text("triage.extent_before", "Before: {rate}. Change: {change}, {chance}.")
                               .with("rate", rateWords(group.before))
                               .with("change", changeWords(*group.change))
                               .with("chance", chanceWords(group.p.value_or(1))));
}

Message causesWords(const FindingGroup& group) {
    constexpr std::size_t mostNamed = 3;
    if (group.causes.size() == 1) {
        return group.causes.front().cause.message();
    }
    Message words;
    for (const CauseCount& each : std::span(group.causes).first(std::min(group.causes.size(), mostNamed))) {
        words = inSequence(
            words,
            Text("triage.cause", "({count}×) {cause}").with("count", each.count).with("cause", each.cause.message()));
    }
    return group.causes.size() > mostNamed ? inSequence(words, Text("triage.more_causes", "Rarer causes: {count}.")
                                                                   .with("count", group.causes.size() - mostNamed))
                                           : words;
}

Message adviceFor(const FindingGroup& group) {
    const std::optional<FindingCode> code = findingCodeNamed(group.code);
    return code ? Message(specOf(*code).advice) : Message();
}

Message hotSpotWords(const HotSpot& spot) {
    const Message words =
        (spot.kind == HotSpotKind::Fall
             ? Text("triage.spot.falls", "Falls near {position}: {count}. Sessions: {sessions}.")
             : Text("triage.spot.stalls", "Teleports that stalled at {position}: {count}. Sessions: {sessions}."))
            .with("position", spot.position)
            .with("count", spot.count)
            .with("sessions", spot.sessions);
    return spot.setBackCm
               ? inSequence(words, Text("triage.spot.set_back", "The median fall sets the player back {m} m.")
                                       .with("m", std::llround(*spot.setBackCm / 100)))
               : words;
}

Message remedyWords(const Project& project, const HotSpot& spot) {
    const std::optional<ObjectKey> key = remedyFor(project, spot);
    if (!key) {
        return project.levels.empty() ? Message()
                                      : Text("triage.remedy.none", "The project has no such node or level.");
    }
    return (key->kind == ObjectKind::Node ? Text("triage.remedy.node", "Check the target of the node {id}.")
            : key->id.empty()             ? Text("triage.remedy.new_area", "No reborn area is near. Add one.")
                                          : Text("triage.remedy.area", "Check the reborn area {id}."))
        .with("id", key->id);
}

Message gapWords(const Triage& triage, const BlindSpotCount& gap) {
    return Text("triage.gap", "In {count} of {all} sessions, such as {file}: {gap}")
        .with("count", gap.sessions)
        .with("all", triage.sessions)
        .with("file", gap.example.place.file)
        .with("gap", gap.message.message());
}

} // namespace waygate
