#include "editor/learn/source_scan.h"

#include "editor/learn/script_process.h"
#include "runtime/base/paths.h"
#include "runtime/fields/field_table.h"

#include <nlohmann/json.hpp>

namespace waygate {
namespace {

using Json = nlohmann::json;

std::optional<Json> jsonOf(const ConfigValue& value) {
    return std::visit(
        []<class Value>(const Value& held) -> std::optional<Json> {
            if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, IntegerList>) {
                return std::make_optional<Json>(held);
            } else {
                return std::nullopt;
            }
        },
        value);
}

std::string requestFor(std::span<const std::filesystem::path> sources) {
    Json request{{"sources", Json::array()}};
    for (const std::filesystem::path& source : sources) {
        request["sources"].push_back(toUtf8(source));
    }
    for (const EventSpec& event : eventTable()) {
        if (event.origin == EventOrigin::Script) {
            request["events"].push_back({{"name", event.name}, {"prefixes", event.prefixes}});
        }
    }
    const Constants defaults;
    for (const ConfigField& field : schemaOf<Constants>().fields) {
        if (const std::optional<Json> usual =
                field.type != ConfigType::Group ? jsonOf(field.get(&defaults)) : std::nullopt) {
            request["constants"].push_back(
                {{"key", field.key}, {"gameName", field.gameName}, {"unit", symbolOf(field.unit)}, {"usual", *usual}});
        }
    }
    return request.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class Read>
auto listOf(const Json& list, Read read) {
    std::vector<std::invoke_result_t<Read, const Json&>> items;
    items.reserve(list.size());
    std::ranges::transform(list, std::back_inserter(items), read);
    return items;
}

std::string textAt(const Json& object, const char* key) {
    return object.at(key).get<std::string>();
}

SourcePlace placeFrom(const Json& object) {
    return {textAt(object, "file"), object.at("line").get<std::int64_t>()};
}

EventKind kindFrom(const Json& object) {
    const std::optional<EventKind> kind = eventKindNamed(textAt(object, "event"));
    WAYGATE_ASSERT(kind);
    return *kind;
}

SourceSlot slotFrom(const Json& slot) {
    return {textAt(slot, "key"), textAt(slot, "name"),
            slot.contains("fixed") ? std::optional(textAt(slot, "fixed")) : std::nullopt};
}

SourceLine lineFrom(const Json& line) {
    return {placeFrom(line), textAt(line, "module"), line.at("pieces").get<NameList>(),
            listOf(line.at("holes"), slotFrom), listOf(line.at("fields"), slotFrom)};
}

SourceRemark remarkFrom(const Json& remark) {
    return {textAt(remark, "kind"), textAt(remark, "text")};
}

SourceProposal proposalFrom(const Json& given) {
    SourceProposal proposal{.kind = kindFrom(given),
                            .line = given.at("line").get<std::size_t>(),
                            .clues = listOf(given.at("clues"), remarkFrom),
                            .excerpt = textAt(given, "excerpt")};
    if (given.contains("doubt")) {
        proposal.doubt = remarkFrom(given.at("doubt"));
    }
    if (given.contains("ownerSlot")) {
        proposal.ownerSlot = given.at("ownerSlot").get<std::size_t>();
    }
    proposal.owners = listOf(given.at("owners"), [](const Json& owner) {
        return SourceOwner{textAt(owner, "printed"), textAt(owner, "name"), textAt(owner, "passedBy")};
    });
    return proposal;
}

SourceConstant constantFrom(const Json& given) {
    SourceConstant constant{&fieldOf<Constants>(textAt(given, "key")), textAt(given, "name"), Absent{},
                            given.at("certain").get<bool>(), placeFrom(given)};
    const Json value = given.value("value", Json());
    if (value.is_boolean()) {
        constant.value = value.get<bool>();
    } else if (value.is_number()) {
        constant.value = value.get<double>();
    } else if (value.is_array() &&
               std::ranges::all_of(value, [](const Json& each) { return each.is_number_integer(); })) {
        constant.value = value.get<IntegerList>();
    }
    return constant;
}

SourceScan scanFrom(const Json& answer) {
    return {answer.at("files").get<std::int64_t>(),
            answer.at("weighedLines").get<std::size_t>(),
            listOf(answer.at("unreadable"),
                   [](const Json& each) { return UnreadableSource{placeFrom(each), textAt(each, "cause")}; }),
            listOf(answer.at("lines"), lineFrom),
            listOf(answer.at("proposals"), proposalFrom),
            listOf(answer.at("sites"),
                   [](const Json& site) {
                       return SourceSite{kindFrom(site), textAt(site, "name"), site.at("exact").get<bool>(),
                                         placeFrom(site)};
                   }),
            listOf(answer.at("constants"), constantFrom)};
}

Error nothingToLearn(const SourceScan& scan, const std::filesystem::path& source) {
    Message cause = Text("learn.nothing", "Found no log call, such as Log.Info(ELogModule.X, ELogAuthor.Y, 'message'), "
                                          "and no known constant, such as {constant}. TypeScript files read: {files}. "
                                          "node_modules and .d.ts files are left out.")
                        .with("constant", fieldOf<Constants>("ground_probe.interval_ms").gameName)
                        .with("files", scan.files);
    if (!scan.unreadable.empty()) {
        cause = Text("learn.nothing_readable", "{nothing} {place} could not be parsed: {cause}")
                    .with("nothing", cause)
                    .with("place", scan.unreadable.front().place.text())
                    .with("cause", scan.unreadable.front().cause);
    }
    return {cause, toUtf8(source)};
}

} // namespace

Result<SourceScan> scanSource(std::span<const std::filesystem::path> sources, const JobControl& control) {
    WAYGATE_ASSERT(!sources.empty());
    for (const std::filesystem::path& source : sources) {
        if (std::error_code ignored; !std::filesystem::exists(source, ignored)) {
            return Error{Text("learn.no_source", "There is no such folder or file."), toUtf8(source)};
        }
    }
    const Result<std::string> answer = runLearnScript(requestFor(sources), control);
    if (!answer) {
        return answer.error();
    }
    try {
        SourceScan scan = scanFrom(Json::parse(*answer));
        if (scan.lines.empty() && scan.constants.empty()) {
            return nothingToLearn(scan, sources.front());
        }
        return scan;
    } catch (const Json::exception& error) {
        return Error{Text("learn.bad_answer", "The script that reads the source gave an unreadable answer: {cause}")
                         .with("cause", error.what())};
    }
}

} // namespace waygate
