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

void writeNodes(JsonWriter& json, std::string_view name, const std::vector<ObjectKey>& nodes) {
    json.breakLine().key(name).beginArray();
    for (const ObjectKey& node : nodes) {
        json.breakLine().beginObject().member("level", node.level).member("node", node.id).endObject();
    }
    json.endArray();
}

} // namespace

void writeReviewMembers(JsonWriter& json, const Review& review, const Translator& translator) {
    writeFindings(json, "fixed", review.fixed, translator);
    json.breakLine().key("changes").beginArray();
    for (const NodeChange& change : review.nodes.changed) {
        json.breakLine().beginObject().member("level", change.node.level).member("node", change.node.id);
        json.memberOrNull("cause", change.cause ? change.cause->address : "");
        writePlay(json, "before", change.before);
        writePlay(json, "after", change.after);
        json.endObject();
    }
    json.endArray();
    writeNodes(json, "added_nodes", review.nodes.added);
    writeNodes(json, "removed_nodes", review.nodes.removed);
    json.breakLine().key("not_compared").beginArray();
    for (const Message& note : review.notes) {
        json.value(note.words(translator));
    }
    json.endArray();
}

} // namespace waygate
