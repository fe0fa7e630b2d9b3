#include "editor/triage/report/triage_report.h"

#include "editor/base/escaping.h"
#include "editor/report/text_report.h"
#include "editor/triage/model/mending.h"
#include "editor/triage/report/triage_tables.h"
#include "editor/triage/report/triage_words.h"
#include "runtime/json/json_writer.h"

namespace waygate {
namespace {

class TriageJsonWriter {
public:
    TriageJsonWriter(JsonWriter& json, const Project& project) : json_(json), project_(project) {}

    void write(const Triage& triage) {
        json_.breakLine().member("conclusion", triage.conclusion());
        writeCounts(triage);
        json_.member("passed_over", triage.passedOver).member("repeats", triage.repeats);
        json_.member("unplaced_falls", triage.unplacedFalls).member("unplaced_stalls", triage.unplacedStalls);
        list("groups", triage.groups);
        list("teleports", triage.teleports);
        list("hot_spots", triage.hotSpots);
        list("unreadable", triage.unreadable);
        if (json_.breakLine().key("against"); triage.against) {
            json_.beginObject().member("on_both_sides", triage.onBothSides);
            writeCounts(*triage.against);
            list("unreadable", triage.against->unreadable);
            json_.endObject();
        } else {
            json_.null();
        }
    }

private:
    template <class Element>
    void list(std::string_view name, const std::vector<Element>& elements) {
        json_.objects(name, elements, [this](const Element& element) { writeMembers(element); });
    }

    void writeCounts(const Triage& triage) {
        json_.member("sessions", triage.sessions)
            .member("faulty", triage.faulty)
            .member("not_judged", triage.notJudged);
        list("builds", triage.builds);
    }

    void writePlace(const LogPlace& place) { json_.member("file", place.file).member("path", place.safePath()); }

    void writeExample(const LogExample& example) {
        json_.key("example").beginObject();
        writePlace(example.place);
        json_.member("line", example.line > 0 ? std::optional(example.line) : std::nullopt).endObject();
    }

    void writeMembers(const BuildCount& build) {
        json_.memberOrNull("name", build.name).member("sessions", build.sessions);
    }

    void writeMembers(const FindingGroup& group) {
        json_.member("code", group.code).member("severity", group.severity).member("teleport_id", group.teleportId);
        json_.memberOrNull("level", group.level).memberOrNull("node", group.node);
        json_.member("sessions", group.sessions.struck).member("out_of", group.sessions.of);
        json_.member("rate", group.sessions.share()).member("count", group.count);
        writeExample(group.example);
        json_.member("change", group.change).member("p", group.p);
        if (json_.key("before"); group.change) {
            json_.beginObject().member("sessions", group.before.struck).member("out_of", group.before.of).endObject();
        } else {
            json_.null();
        }
        list("builds", group.builds);
    }

    void writeMembers(const TeleportUse& use) {
        json_.member("teleport_id", use.teleportId).memberOrNull("node", use.node).member("count", use.count);
        json_.member("completed", use.timed).member("refused", use.refused).member("sessions", use.sessions);
        json_.member("median_ms", use.medianMs).member("p95_ms", use.p95Ms).key("mask_paths").beginObject();
        for (const auto& [path, count] : use.maskPaths) {
            json_.member(nameOf(path), count);
        }
        json_.endObject();
        writeExample(use.example);
        json_.member("change", use.change).member("p", use.p);
        if (json_.key("before"); use.change) {
            json_.beginObject().member("median_ms", use.medianBeforeMs).member("p95_ms", use.p95BeforeMs).endObject();
        } else {
            json_.null();
        }
    }

    void writeMembers(const HotSpot& spot) {
        json_.member("kind", spot.kind).memberOrNull("level", spot.level).member("position", spot.position);
        json_.member("count", spot.count).member("sessions", spot.sessions).member("radius_cm", spot.radiusCm);
        json_.member("teleport_id", spot.teleportId).member("set_back_cm", spot.setBackCm);
        const ObjectKey remedy = remedyFor(project_, spot).value_or(ObjectKey());
        json_.memberOrNull("node", remedy.kind == ObjectKind::Node ? remedy.id : "");
        json_.memberOrNull("reborn_area", remedy.kind == ObjectKind::RebornArea ? remedy.id : "");
        writeExample(spot.example);
    }

    void writeMembers(const UnreadableRow& row) {
        writePlace(row.place);
        json_.member("cause", row.cause.message().words());
    }

    JsonWriter& json_;
    const Project& project_;
};

std::string tableText(const TriageTable& table, const Translator& translator) {
    constexpr std::size_t mostRows = 30;
    if (table.size == 0) {
        return {};
    }
    std::vector<std::vector<std::string>> rows;
    for (std::size_t row = 0; row <= std::min(table.size, mostRows); ++row) {
        std::vector<std::string>& cells = rows.emplace_back();
        for (const Message& cell : row == 0 ? table.columns : table.cells(row - 1)) {
            cells.push_back(cell.words(translator));
        }
    }
    std::string text = "\n" + table.title.words(translator) + "\n";
    for (const std::string& line : alignedRows(std::move(rows))) {
        text.append("  ").append(line).append("\n");
    }
    if (table.size > mostRows) {
        const Message rest =
            Text("report.left_out", "Not shown: {count}. --json lists them all.").with("count", table.size - mostRows);
        text.append("  ").append(rest.words(translator)).append("\n");
    }
    return text;
}

} // namespace

Report reportOf(const Triage& triage) {
    Report report{.summary = headlineOf(triage)};
    for (const FindingGroup& group : triage.groups) {
        const Message place = placeWords(group);
        const Message extent =
            place.empty()
                ? extentWords(group)
                : Text("triage.placed", "At {place}. {extent}").with("place", place).with("extent", extentWords(group));
        report.findings.push_back(
            {.code = group.code,
             .severity = group.severity,
             .message = inSequence(
                 extent, Text("triage.for_example", "For example: {message}").with("message", group.message.message())),
             .cause = causesWords(group),
             .advice = adviceFor(group),
             .file = group.example.place.safePath(),
             .line = group.example.line,
             .level = group.level,
             .change = group.change});
    }
    for (const BlindSpotCount& gap : triage.blindSpots) {
        report.blindSpots.push_back({.message = gapWords(triage, gap)});
    }
    return report;
}

void writeTriageMembers(JsonWriter& json, const Triage& triage, const Project& project) {
    TriageJsonWriter(json, project).write(triage);
}

std::string triageText(const Triage& triage, const Project& project, const Translator& translator) {
    std::string text;
    for (const Message& note : notesOn(triage)) {
        text.append(harmlessText(note.words(translator))).append("\n");
    }
    for (const TriageTable& table : {teleportTable(triage), hotSpotTable(triage, project), unreadableTable(triage)}) {
        text += tableText(table, translator);
    }
    return text + "\n";
}

} // namespace waygate
