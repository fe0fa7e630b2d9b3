#include "editor/report/json_report.h"

#include "editor/session/model/mask_summary.h"
#include "editor/session/model/verdict.h"
#include "runtime/json/json_writer.h"

namespace waygate {
namespace {

class JsonReportWriter {
public:
    JsonReportWriter(JsonWriter& json, const Report& report, const Translator& translator)
        : json_(json), report_(report), translator_(translator) {}

    void write(const MoreMembers& more) {
        json_.beginObject();
        words("summary", headlineOf(report_));
        if (isAboutSessions(report_)) {
            json_.member("conclusion", conclusionOf(report_)).member("passed_over", report_.passedOver);
        }
        list("episodes", report_.episodes);
        list("findings", report_.findings);
        list("players", report_.players);
        list("logs", report_.logs);
        list("mask_paths", summariseMaskPaths(report_.episodes));
        list("cannot_tell", report_.blindSpots);
        if (report_.exploration) {
            writeExploration(*report_.exploration);
        }
        if (more) {
            more(json_);
        }
        json_.endObject();
    }

    template <class Element>
    void list(std::string_view name, const std::vector<Element>& elements) {
        json_.objects(name, elements, [this](const Element& element) { writeMembers(element); });
    }

private:
    void words(std::string_view name, const Message& message) {
        json_.memberOrNull(name, message.empty() ? "" : message.words(translator_));
    }

    void writeEvidence(const std::vector<Evidence>& evidence) {
        json_.key("evidence").beginArray();
        for (const Evidence& item : evidence) {
            json_.beginObject()
                .memberOrNull("file", report_.sources[item.source].file)
                .member("line", item.line > 0 ? std::optional(item.line) : std::nullopt)
                .member("event", specOf(item.kind).name)
                .member("at_ms", item.timeMs)
                .endObject();
        }
        json_.endArray();
    }

    void writeTeleport(const Episode& episode) {
        json_.member("teleport_id", episode.teleportId)
            .member("requested_ms", episode.requestedMs)
            .member("retcode", episode.retcode)
            .member("target", episode.target)
            .key("party");
        if (!episode.party) {
            json_.null();
            return;
        }
        json_.beginObject()
            .member("members", episode.party->members)
            .memberOrNull("held_up_by", episode.party->heldUpBy)
            .member("waited_ms", episode.party->waitedMs)
            .member("inferred", episode.party->inferred);
        words("why", episode.party->why);
        writeEvidence(episode.party->evidence);
        json_.endObject();
    }

    void writeMembers(const Episode& episode) {
        json_.member("player", episode.player)
            .member("kind", episode.kind)
            .memberOrNull("reason", episode.reason)
            .member("flow", episode.flow)
            .member("start_ms", episode.startMs)
            .member("end_ms", episode.endMs)
            .member("outcome", episode.outcome)
            .memberOrNull("level", episode.level)
            .member("position", episode.position)
            .member("yaw", episode.yawDeg)
            .member("mask_path", episode.maskPath);
        json_.key("masks").beginArray();
        for (const MaskSpan& span : episode.masks) {
            json_.beginObject().member("cover", span.cover).memberOrNull("owner", span.owner);
            json_.member("from_ms", span.fromMs).member("to_ms", span.toMs).endObject();
        }
        json_.endArray()
            .member("sequences", episode.sequences)
            .member("moved_ms", episode.movedMs)
            .member("ground_confirmed_ms", episode.groundConfirmedMs)
            .member("unlocked_ms", episode.unlockedMs)
            .member("alarms_ms", episode.alarmsMs);
        json_.key("load_done")
            .beginObject()
            .member("sent_ms", episode.loadDone.sentMs)
            .member("answered_ms", episode.loadDone.answeredMs)
            .member("gave_up_ms", episode.loadDone.gaveUpMs)
            .endObject();
        if (episode.kind == Mover::Teleport) {
            writeTeleport(episode);
        } else if (episode.kind == Mover::Reborn) {
            json_.member("rule", episode.rule).member("source", episode.rebornSource);
        } else if (episode.kind == Mover::Travel) {
            json_.member("mode", episode.mode).memberOrNull("map", episode.map).member("kept", episode.kept);
        }
        words("verdict", verdictOf(episode));
        if (!report_.sources[episode.source].file.empty()) {
            writeEvidence(episode.evidence);
        }
    }

    void writeMembers(const Finding& finding) {
        json_.member("code", finding.code).member("severity", finding.severity);
        words("message", finding.message);
        words("cause", finding.cause);
        words("advice", finding.advice);
        json_.memberOrNull("player", finding.player).member("at_ms", finding.atMs).member("episode", finding.episode);
        // The explorer's findings come from sessions that are not in the report.
        const auto inReport = [&](const Evidence& item) { return item.source < report_.sources.size(); };
        if (!finding.evidence.empty() && std::ranges::all_of(finding.evidence, inReport)) {
            writeEvidence(finding.evidence);
        }
        if (!finding.file.empty() || !finding.object.empty()) {
            json_.memberOrNull("file", finding.file)
                .member("line", finding.line > 0 ? std::optional(finding.line) : std::nullopt)
                .memberOrNull("level", finding.level)
                .memberOrNull("object", finding.object)
                .member("position", finding.place);
            if (json_.key("fix"); finding.fixPosition) {
                json_.beginObject().member("position", finding.fixPosition).endObject();
            } else {
                json_.null();
            }
        }
        if (!finding.accepted.empty()) {
            json_.member("accepted", finding.accepted);
        }
        if (finding.change) {
            json_.member("change", finding.change);
        }
        if (report_.exploration) {
            json_.memberOrNull("scenario", finding.scenario).member("run", finding.run);
        }
    }

    void writeMembers(const PlayerEndState& player) {
        json_.member("id", player.id)
            .memberOrNull("level", player.level)
            .member("position", player.pose.position)
            .member("yaw", player.pose.yawDeg)
            .member("locked", player.locked)
            .member("covers", player.covers);
    }

    void writeMembers(const LogSummary& log) {
        json_.member("file", log.file)
            .memberOrNull("encoding", log.encoding)
            .member("lines", log.lines)
            .member("warnings", log.warnings)
            .member("errors", log.errors)
            .member("script_warnings", log.scriptWarnings)
            .member("script_errors", log.scriptErrors)
            .memberOrNull("build", log.build)
            .member("offset_ms", log.offsetMs);
    }

    void writeMembers(const MaskPathSummary& row) {
        json_.member("mask_path", row.path)
            .member("count", row.count)
            .member("median_ms", row.medianMs)
            .member("worst_ms", row.worstMs);
    }

    void writeMembers(const BlindSpot& spot) {
        // Those of a whole play-test belong to no source.
        const EventSource source = report_.sources.empty() ? EventSource() : report_.sources[spot.source];
        json_.member("player", source.player).memberOrNull("file", source.file);
        words("message", spot.message);
        json_.key("rules").beginArray();
        for (const EventKind kind : spot.rules) {
            json_.value(specOf(kind).name);
        }
        json_.endArray();
    }

    void writeCounts(std::string_view name, const std::map<std::string, std::int64_t>& counts) {
        json_.breakLine().key(name).beginObject();
        for (const auto& [what, count] : counts) {
            json_.member(what, count);
        }
        json_.endObject();
    }

    void writeExploration(const ExplorationSummary& exploration) {
        json_.breakLine().member("runs", exploration.runs).member("seed", exploration.seed);
        writeCounts("faults", exploration.faults);
        json_.breakLine().key("coverage").beginObject();
        for (const auto& [topic, counts] : exploration.coverage) {
            writeCounts(topic, counts);
        }
        json_.endObject();
    }

    JsonWriter& json_;
    const Report& report_;
    const Translator& translator_;
};

} // namespace

std::string jsonReport(const Report& report, const Translator& translator, const MoreMembers& more) {
    std::string text;
    JsonWriter json(text);
    JsonReportWriter(json, report, translator).write(more);
    text += '\n';
    return text;
}

void writeFindings(JsonWriter& json, std::string_view name, const std::vector<Finding>& findings,
                   const Translator& translator) {
    JsonReportWriter(json, Report(), translator).list(name, findings);
}

} // namespace waygate
