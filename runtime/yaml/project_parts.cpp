#include "runtime/yaml/project_parts.h"

#include "runtime/base/numbers.h"
#include "runtime/events/rule_faults.h"
#include "runtime/fields/extra_values.h"
#include "runtime/fields/reason_rows.h"
#include "runtime/yaml/project_loader.h"

#include <tuple>

namespace waygate {
namespace {

using PartKind = ProjectPart::Kind;

constexpr Text newerFormat =
    Text("yaml.newer_format",
         "This project has format {format}, and this Waygate reads up to format {known}. Update Waygate.");

/// Comes before all else, since a later format's keys would only be reported as unknown.
Status checkFormat(const SyntaxNode& root) {
    const std::size_t key = root.indexOfKey("format");
    if (root.kind == SyntaxNode::Kind::Map && key < root.children.size()) {
        const SyntaxNode& format = root.children[key + 1]->resolved();
        if (parseNumber(format.text).value_or(0) > projectFormat) {
            return Error{newerFormat.with("format", format.text).with("known", projectFormat), "", format.line};
        }
    }
    return Done{};
}

template <class Object>
void copyById(const std::vector<Object>& from, std::vector<Object>& to, const std::string& id) {
    const Object* source = findById(from, id);
    std::erase_if(to, [&](const Object& object) { return object.id == id; });
    if (source) {
        to.insert(std::ranges::lower_bound(to, id, {}, &Object::id), *source);
    }
}

template <class Object>
Status readInto(Object& object, const SyntaxTree& tree, LinesByAddress& lines) {
    return readObject(tree, schemaOf<Object>(), &object, lines);
}

Status readLogRules(LogRules& rules, const SyntaxTree& tree, LinesByAddress& lines) {
    Status read = readInto(rules, tree, lines);
    if (const std::optional<RuleFault> fault = read ? faultOfRules(rules) : std::nullopt) {
        const auto line = lines.find(fault->address);
        return Error{fault->cause, "", line == lines.end() ? 1 : line->second};
    }
    return read;
}

Status readSettings(Project& settings, const SyntaxTree& tree, LinesByAddress& lines) {
    Status read = readInto(settings, tree, lines);
    // A fault between two declarations is the whole file's, but the later one's line says more.
    for (std::size_t index = 0; !read && index < settings.extraFields.size(); ++index) {
        if (const Message fault = faultBesideEarlier(settings.extraFields, index); fault == read.error().cause) {
            return Error{fault, "", lines["extra_fields." + std::to_string(index)]};
        }
    }
    return read;
}

Status readAlone(Project& alone, const ProjectPart& part, const SyntaxTree& tree, LinesByAddress& lines) {
    switch (part.kind) {
    case PartKind::Settings: {
        const Status known = checkFormat(tree.root());
        return known ? readSettings(alone, tree, lines) : known;
    }
    case PartKind::Constants: return readInto(alone.constants, tree, lines);
    case PartKind::Accepted: return readInto(alone.acceptances, tree, lines);
    case PartKind::LogRules: return readLogRules(alone.logRules, tree, lines);
    case PartKind::Level: return readInto(alone.levels.emplace_back(Level{.id = part.id}), tree, lines);
    case PartKind::Scenario: return readInto(alone.scenarios.emplace_back(Scenario{.id = part.id}), tree, lines);
    case PartKind::Reasons: break;
    }
    ReasonRows rows;
    Status read = readInto(rows, tree, lines);
    alone.reasons = reasonsFrom(rows);
    return read;
}

} // namespace

ProjectPart ProjectPart::ofFile(std::string_view name) {
    for (const Kind single : {Kind::Constants, Kind::Reasons, Kind::LogRules, Kind::Accepted}) {
        if (name == ProjectPart{single}.fileName()) {
            return {single};
        }
    }
    const std::size_t slash = name.find('/');
    if (slash == std::string_view::npos) {
        return {};
    }
    return {name.starts_with("levels/") ? Kind::Level : Kind::Scenario,
            std::string(name.substr(slash + 1, name.rfind('.') - slash - 1))};
}

std::string ProjectPart::fileName() const {
    switch (kind) {
    case Kind::Constants: return constantsFileName;
    case Kind::Reasons: return reasonsFileName;
    case Kind::LogRules: return logRulesFileName;
    case Kind::Accepted: return acceptedFileName;
    case Kind::Level: return levelFileName(id);
    case Kind::Scenario: return scenarioFileName(id);
    case Kind::Settings: break;
    }
    return projectFileName;
}

Status readPart(Project& project, const ProjectPart& part, const SyntaxTree& tree, LinesByAddress& lines) {
    Project alone;
    Status read = readAlone(alone, part, tree, lines);
    if (read) {
        copyPart(alone, project, part);
    }
    return read;
}

void copyPart(const Project& from, Project& to, const ProjectPart& part) {
    switch (part.kind) {
    case PartKind::Settings: settingsOf(to) = settingsOf(from); break;
    case PartKind::Constants: to.constants = from.constants; break;
    case PartKind::Reasons: to.reasons = from.reasons; break;
    case PartKind::Accepted: to.acceptances = from.acceptances; break;
    case PartKind::LogRules: to.logRules = from.logRules; break;
    case PartKind::Level: copyById(from.levels, to.levels, part.id); break;
    case PartKind::Scenario: copyById(from.scenarios, to.scenarios, part.id); break;
    }
}

bool isNewerFormat(const Error& error) {
    return error.cause.id() == newerFormat.id;
}

} // namespace waygate
