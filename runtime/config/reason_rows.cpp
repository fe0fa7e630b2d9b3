#include "runtime/config/reason_rows.h"

#include "runtime/config/field_declaration.h"

namespace waygate {
namespace {

constexpr Text typeLabel = Text("label.type", "Type");
constexpr Text asksForBlackLabel = Text("label.asks_for_black", "Asks for black");

std::optional<Reason> reasonNamed(const std::vector<Reason>& reasons, const std::string& name) {
    const auto found = std::ranges::find(reasons, name, &Reason::name);
    return found == reasons.end() ? std::nullopt : std::optional(*found);
}

Reason reasonFrom(const ReasonRow& row) {
    const Reason base = reasonNamed(defaultReasons(), row.name).value_or(Reason{});
    return {row.id.value_or(base.id), row.name, row.type.value_or(base.type),
            row.asksForBlack.value_or(base.asksForBlack)};
}

/// Gives only what `row` gave already, and what would otherwise come out wrong.
ReasonRow rowUpdated(ReasonRow row, const Reason& reason) {
    const Reason implied = reasonFrom(row);
    row.removed = false;
    row.id = implied.id == reason.id ? row.id : reason.id;
    row.type = implied.type == reason.type ? row.type : reason.type;
    row.asksForBlack = implied.asksForBlack == reason.asksForBlack ? row.asksForBlack : reason.asksForBlack;
    return row;
}

Message rowInconsistency(const void* object) {
    const auto& row = *static_cast<const ReasonRow*>(object);
    if (row.id || row.removed || reasonNamed(defaultReasons(), row.name)) {
        return {};
    }
    return Text("field.new_reason_id", "\"{name}\" is a new reason, so it needs an id.").with("name", row.name);
}

} // namespace

template <>
const Schema& schemaOf<Reason>() {
    using namespace declare;
    static const Schema schema{fieldsOf<Reason>({
                                   value<&Reason::id>("id", idLabel).range(0, largestInt),
                                   value<&Reason::name>("name", nameLabel).refers(Refers::Itself).required(),
                                   value<&Reason::type>("type", typeLabel).numbered(),
                                   value<&Reason::asksForBlack>("asks_for_black", asksForBlackLabel),
                               }),
                               "name"};
    return schema;
}

template <>
const Schema& schemaOf<ReasonRow>() {
    using namespace declare;
    static const Schema schema{fieldsOf<ReasonRow>({
                                   value<&ReasonRow::id>("id", idLabel).range(0, largestInt),
                                   value<&ReasonRow::name>("name", nameLabel).refers(Refers::Itself).required(),
                                   value<&ReasonRow::type>("type", typeLabel).numbered(),
                                   value<&ReasonRow::asksForBlack>("asks_for_black", asksForBlackLabel),
                                   value<&ReasonRow::removed>("removed", Text("label.removed", "Removed")),
                               }),
                               "name", rowInconsistency};
    return schema;
}

template <>
const Schema& schemaOf<ReasonRows>() {
    using namespace declare;
    static const Schema schema{
        fieldsOf<ReasonRows>({objects<&ReasonRows::rows>("reasons", Text("label.reasons", "Reasons"))})};
    return schema;
}

std::vector<Reason> reasonsFrom(const ReasonRows& file) {
    std::vector<Reason> reasons = defaultReasons();
    for (const ReasonRow& row : file.rows) {
        const auto found = std::ranges::find(reasons, row.name, &Reason::name);
        if (row.removed) {
            reasons.erase(found, found == reasons.end() ? found : found + 1);
        } else if (found == reasons.end()) {
            reasons.push_back(reasonFrom(row));
        } else {
            *found = reasonFrom(row);
        }
    }
    return reasons;
}

ReasonRows rowsFor(const std::vector<Reason>& reasons, const ReasonRows& earlier) {
    const std::vector<Reason> defaults = defaultReasons();
    ReasonRows file;
    for (const ReasonRow& row : earlier.rows) {
        const std::optional<Reason> reason = reasonNamed(reasons, row.name);
        const bool unchanged = reason == (row.removed ? std::nullopt : std::optional(reasonFrom(row)));
        if (unchanged) {
            file.rows.push_back(row);
        } else if (reason && reason != reasonNamed(defaults, row.name)) {
            file.rows.push_back(rowUpdated(row, *reason));
        }
    }
    const auto listed = [&](const std::string& name) {
        return std::ranges::find(file.rows, name, &ReasonRow::name) != file.rows.end();
    };
    for (const Reason& reason : defaults) {
        if (!reasonNamed(reasons, reason.name) && !listed(reason.name)) {
            file.rows.push_back({.name = reason.name, .removed = true});
        }
    }
    for (const Reason& reason : reasons) {
        if (reason != reasonNamed(defaults, reason.name) && !listed(reason.name)) {
            file.rows.push_back({reason.id, reason.name, reason.type, reason.asksForBlack});
        }
    }
    return file;
}

} // namespace waygate
