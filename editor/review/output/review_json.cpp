#include "editor/review/output/review_json.h"

#include "editor/report/json_report.h"
#include "runtime/json/json_writer.h"

namespace waygate {
namespace {

void writePlay(JsonWriter& json, std::string_view name, const NodePlay& play) {
    json.key(name)
        .beginObject()
        .member("flow", play.flow)
        .member("mask_path", play.maskPath)
        .member("duration_ms", play.durationMs)
        .member("outcome", play.outcome)
        .endObject();
}

void writeNode(JsonWriter& json, const ObjectKey& node) {
    json.member("level", node.level).member("node", node.id);
}

} // namespace

void writeReviewMembers(JsonWriter& json, const Review& review, const Translator& translator) {
    writeFindings(json, "fixed", review.fixed, translator);
    json.objects("changes", review.nodes.changed, [&](const NodeChange& change) {
        writeNode(json, change.node);
        json.memberOrNull("cause", change.cause ? change.cause->address : "");
        writePlay(json, "before", change.before);
        writePlay(json, "after", change.after);
    });
    json.objects("added_nodes", review.nodes.added, [&](const ObjectKey& node) { writeNode(json, node); });
    json.objects("removed_nodes", review.nodes.removed, [&](const ObjectKey& node) { writeNode(json, node); });
    json.breakLine().key("not_compared").beginArray();
    for (const Message& note : review.notes) {
        json.value(note.words(translator));
    }
    json.endArray();
}

} // namespace waygate
