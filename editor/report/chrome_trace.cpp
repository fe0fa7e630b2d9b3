#include "editor/report/chrome_trace.h"

#include "editor/session/comparison.h"
#include "editor/session/model/verdict.h"
#include "editor/session/replay/timeline.h"
#include "runtime/json/json_writer.h"

namespace waygate {
namespace {

constexpr Millis microsecondsPerMs = 1000;

void writeName(JsonWriter& json, std::string_view what, std::size_t process, std::size_t thread,
               std::string_view name) {
    json.breakLine().beginObject().member("ph", "M").member("name", what).member("pid", process).member("tid", thread);
    json.key("args").beginObject().member("name", name).endObject().endObject();
}

std::string itemDetails(const Recording& recording, const Report& report, const Lane& lane, const TimelineItem& item,
                        const Translator& translator) {
    if (lane.kind == LaneKind::Findings) {
        return report.findings[item.subject].message.words(translator);
    }
    if (lane.kind == LaneKind::Episodes || lane.kind == LaneKind::Travel) {
        return verdictOf(report.episodes[item.subject]).words(translator);
    }
    return eventText(recording.events[item.subject]);
}

} // namespace

std::string chromeTrace(const Session& session, const Translator& translator) {
    const Recording& recording = session.recording();
    const Report& report = session.report();
    const Timeline& timeline = session.timeline();
    std::string text;
    JsonWriter json(text);
    json.beginObject().member("displayTimeUnit", "ms").key("traceEvents").beginArray();
    for (std::size_t source = 0; source < report.sources.size(); ++source) {
        writeName(json, "process_name", source + 1, 0, report.sources[source].player);
    }
    std::size_t thread = 0;
    const auto writeRow = [&](const Lane& lane, const ItemRow& row) {
        for (const TimelineItem& item : row.items()) {
            json.breakLine()
                .beginObject()
                .member("name", timeline.label(item).words(translator))
                .member("cat", lane.kind);
            json.member("pid", lane.source + 1).member("tid", thread).member("ts", item.fromMs * microsecondsPerMs);
            if (&row == &lane.marks) {
                json.member("ph", "i").member("s", "t");
            } else {
                json.member("ph", "X").member("dur", (std::min(item.toMs, timeline.endMs()) - item.fromMs) *
                                                         microsecondsPerMs);
            }
            json.key("args").beginObject().member("details", itemDetails(recording, report, lane, item, translator));
            json.endObject().endObject();
        }
    };
    for (const Lane* lane : timeline.lanes()) {
        const std::string title = lane->title().words(translator);
        // Slices of one thread must nest, which a lane's spans and its backdrop need not.
        if (!lane->backdrop.items().empty()) {
            writeName(json, "thread_name", lane->source + 1U, ++thread, title);
            writeRow(*lane, lane->backdrop);
        }
        writeName(json, "thread_name", lane->source + 1U, ++thread, title);
        writeRow(*lane, lane->spans);
        writeRow(*lane, lane->marks);
    }
    json.endArray().endObject();
    return text + "\n";
}

const OutputKind chromeTraceOutput{Text("output.chrome_trace", "a Chrome trace"), [](std::string_view head) {
                                       return head.starts_with(R"({"displayTimeUnit":"ms","traceEvents":[)") &&
                                              head.find("process_name") != std::string_view::npos;
                                   }};

} // namespace waygate
