#include "editor/triage/report/triage_tables.h"

#include "editor/session/model/terms.h"
#include "editor/triage/report/triage_words.h"

namespace waygate {
namespace {

Message numberCell(std::int64_t number) {
    return verbatim(std::to_string(number));
}

Message timeCell(const Triage& triage, std::optional<Millis> nowMs, std::optional<Millis> beforeMs) {
    const auto words = [](std::optional<Millis> ms) { return ms ? durationWords(*ms) : verbatim("-"); };
    return triage.against
               ? Text("triage.from_to", "{before} → {now}").with("before", words(beforeMs)).with("now", words(nowMs))
               : words(nowMs);
}

Message pathsCell(const TeleportUse& use) {
    Message list;
    const auto add = [&](const Message& name, std::int64_t count) {
        const Message one = Text("triage.counted", "{name} {count}").with("name", name).with("count", count);
        list = list.empty() ? one : Text("triage.list", "{first}, {second}").with("first", list).with("second", one);
    };
    for (const auto& [path, count] : use.maskPaths) {
        add(termFor(nameOf(path)), count);
    }
    if (use.refused > 0) {
        add(termFor(nameOf(Outcome::Refused)), use.refused);
    }
    return list;
}

/// Only a comparison has the second column.
std::vector<Message> forComparison(const Triage& triage, std::vector<Message> cells) {
    if (!triage.against) {
        cells.erase(cells.begin() + 1);
    }
    return cells;
}

} // namespace

Message verbatim(std::string_view text) {
    return Text("triage.sentence", "{words}").with("words", text);
}

TriageTable groupTable(const Triage& triage) {
    return {Text("triage.groups", "Groups"),
            forComparison(triage, {Text("triage.column.finding", "Finding"), Text("triage.column.change", "Trend"),
                                   Text("triage.column.place", "Place"), Text("triage.column.sessions", "Sessions"),
                                   Text("triage.column.count", "Count"), Text("triage.column.example", "Example")}),
            triage.groups.size(), [&triage](std::size_t row) {
                const FindingGroup& group = triage.groups[row];
                return forComparison(triage,
                                     {termFor(group.code), group.change ? changeWords(*group.change) : Message(),
                                      placeWords(group), rateWords(group.sessions), numberCell(group.count),
                                      verbatim(exampleWords(group.example))});
            }};
}

TriageTable teleportTable(const Triage& triage) {
    return {
        Text("triage.teleports", "Teleports"),
        forComparison(triage, {Text("triage.column.teleport", "Teleport"), Text("triage.column.change", "Trend"),
                               Text("triage.column.uses", "Uses"), Text("triage.column.timed", "Completed"),
                               Text("report.summary.median", "Median"), Text("triage.column.p95", "95th percentile"),
                               Text("triage.column.mask_paths", "Mask paths")}),
        triage.teleports.size(), [&triage](std::size_t row) {
            const TeleportUse& use = triage.teleports[row];
            return forComparison(triage, {teleportWords(use.teleportId, use.node),
                                          use.change ? changeWords(*use.change) : Message(), numberCell(use.count),
                                          numberCell(use.timed), timeCell(triage, use.medianMs, use.medianBeforeMs),
                                          timeCell(triage, use.p95Ms, use.p95BeforeMs), pathsCell(use)});
        }};
}

TriageTable hotSpotTable(const Triage& triage, const Project& project) {
    return {Text("triage.hot_spots", "Hot spots"),
            {Text("report.column.number", "No."), Text("report.column.kind", "Kind"),
             Text("triage.column.level", "Level"), Text("triage.column.position", "Position"),
             Text("triage.column.sessions", "Sessions"), Text("triage.column.count", "Count"),
             Text("triage.column.remedy", "What to do")},
            triage.hotSpots.size(),
            [&triage, &project](std::size_t row) {
                const HotSpot& spot = triage.hotSpots[row];
                return std::vector{numberCell(static_cast<std::int64_t>(row) + 1),
                                   kindWords(spot.kind),
                                   verbatim(spot.level),
                                   Text("triage.sentence", "{words}").with("words", spot.position),
                                   numberCell(spot.sessions),
                                   numberCell(spot.count),
                                   remedyWords(project, spot)};
            }};
}

TriageTable unreadableTable(const Triage& triage) {
    return {Text("triage.unreadable", "Unreadable logs"),
            {Text("triage.column.log", "Log"), Text("triage.column.cause", "Cause")},
            triage.unreadable.size(),
            [&triage](std::size_t row) {
                return std::vector{verbatim(triage.unreadable[row].place.file), triage.unreadable[row].cause.message()};
            }};
}

} // namespace waygate
