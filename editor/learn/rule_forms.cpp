#include "editor/learn/rule_forms.h"

#include "editor/base/ascii.h"
#include "editor/logs/rules/event_words.h"
#include "runtime/events/effective_rules.h"
#include "runtime/events/rule_faults.h"

#include <algorithm>

namespace waygate {
namespace {

/// The event's field that each of a line's holes, and then each of its fields, holds.
using SlotFields = std::vector<std::optional<Field>>;

/// A wrong guess at one of the other fields, such as a distance in centimetres, would mislead more than it helps.
constexpr Field guessedFields[] = {Field::Version, Field::TeleportId, Field::Retcode, Field::Attempt,
                                   Field::Reason,  Field::Tries,      Field::Party};

SlotFields fieldsOfSlots(const SourceProposal& proposal, const SourceLine& line) {
    std::vector<SourceSlot> values = line.holes;
    values.insert(values.end(), line.fields.begin(), line.fields.end());
    SlotFields found(values.size());
    if (proposal.ownerSlot) {
        found[*proposal.ownerSlot] = Field::Owner;
    }
    const LogRule builtIn = builtInRule(proposal.kind);
    const auto assign = [&](bool guessing, const std::function<bool(const SourceSlot&, Field)>& holds) {
        for (const Field field : specOf(proposal.kind).fields) {
            const bool wanted = !guessing || std::ranges::count(guessedFields, field) > 0;
            for (std::size_t index = 0; wanted && index < values.size() && std::ranges::count(found, field) == 0;
                 ++index) {
                if (!found[index] && holds(values[index], field)) {
                    found[index] = field;
                }
            }
        }
    };
    assign(false, [&](const SourceSlot& slot, Field field) {
        const auto known = builtIn.fields.find(std::string(specOf(field).key));
        return slot.key == specOf(field).key || (known != builtIn.fields.end() && slot.key == known->second);
    });
    assign(true, [](const SourceSlot& slot, Field field) { return soundsLikeField(slot.key, field); });
    assign(true, [](const SourceSlot& slot, Field field) { return soundsLikeField(slot.name, field); });
    return found;
}

NameMap ownersOf(const SourceProposal& proposal) {
    NameMap owners;
    for (const SourceOwner& owner : proposal.owners) {
        std::optional<Mover> mover = guessOwner(owner.name);
        mover = mover ? mover : guessOwner(owner.printed);
        const std::string ours = mover ? std::string(nameOf(*mover)) : owner.passedBy;
        // "TeleportMapView" sounds like a teleport, but it is another system that passes it.
        const bool mistaken =
            owner.passedBy == "other" && mover &&
            std::ranges::any_of(proposal.owners, [&](const SourceOwner& each) { return each.passedBy == ours; });
        if ((ours == nameOf(Mover::Teleport) || ours == nameOf(Mover::Reborn)) && ours != owner.printed && !mistaken) {
            owners.emplace(owner.printed, ours);
        }
    }
    return owners;
}

/// A piece of the message without the label of the value after it.
std::string_view withoutLabel(const SourceLine& line, std::size_t index) {
    std::string_view piece = line.pieces[index];
    const std::string_view label = index < line.holes.size() ? std::string_view(line.holes[index].key) : "";
    const std::size_t at = label.empty() ? std::string_view::npos : piece.rfind(label);
    if (at != std::string_view::npos && (index > 0 || (at > 0 && ascii::trimmed(piece).ends_with('=')))) {
        piece = piece.substr(0, at);
    }
    return piece;
}

bool hasWords(std::string_view text) {
    constexpr std::ptrdiff_t mostBytesOfUnit = 3; // "ms", or one Chinese character
    const auto bytes = std::ranges::count_if(text, [](char c) { return ascii::isLetter(c) || ascii::isHigh(c); });
    return bytes > mostBytesOfUnit || std::ranges::count_if(text, ascii::isLetter) == mostBytesOfUnit;
}

/// The message up to and with its piece `last`. Two values with nothing between them end it early.
std::string patternThrough(const SourceLine& line, const SlotFields& fields, std::size_t last) {
    std::string pattern(ascii::withoutLeadingBlanks(line.pieces.front()));
    for (std::size_t index = 0; index < last && (index == 0 || !line.pieces[index].empty()); ++index) {
        const std::optional<Field> field = fields[index];
        const std::string name = field ? std::string(specOf(*field).key) : "value" + std::to_string(index + 1);
        pattern.append("{").append(name).append("}").append(line.pieces[index + 1]);
    }
    return pattern;
}

std::vector<std::string> prefixesOf(const SourceLine& line, const SlotFields& fields) {
    std::size_t needed = 0;
    for (std::size_t index = 0; index < line.holes.size(); ++index) {
        needed = fields[index] || hasWords(withoutLabel(line, index + 1)) ? index + 1 : needed;
    }
    const std::string whole = patternThrough(line, fields, line.holes.size());
    std::vector<std::string> prefixes{
        needed > 0 ? patternThrough(line, fields, needed) : std::string(ascii::trimmed(withoutLabel(line, 0))), whole};
    if (!line.pieces.back().empty()) {
        // A blank at a prefix's end also matches the end of the line, so two blanks match nothing else.
        prefixes.push_back(whole + " ");
        prefixes.push_back(line.fields.empty() ? whole + "  " : whole + " [" + line.fields.front().key + ":");
    }
    for (std::string& prefix : prefixes) {
        prefix.resize(std::min(prefix.find_first_of("\r\n"), prefix.size()));
    }
    return prefixes;
}

} // namespace

std::vector<LogRule> ruleFormsOf(const SourceProposal& proposal, const SourceLine& line) {
    const SlotFields fields = fieldsOfSlots(proposal, line);
    LogRule rule{.event = std::string(specOf(proposal.kind).name), .owners = ownersOf(proposal)};
    NameMap conditions;
    for (std::size_t index = 0; index < line.fields.size(); ++index) {
        const SourceSlot& slot = line.fields[index];
        const std::optional<Field> field = fields[line.holes.size() + index];
        if (field && slot.key != specOf(*field).key && slot.key.find_first_of("[]:\"") == std::string::npos) {
            rule.fields.emplace(specOf(*field).key, slot.key);
        }
        if (slot.fixed) {
            conditions.emplace(slot.key, *slot.fixed);
        }
    }
    std::vector<NameMap> narrowings{{}, conditions};
    if (!line.module.empty()) {
        conditions.emplace(moduleCondition, line.module);
        narrowings.push_back(conditions);
    }
    std::vector<LogRule> forms;
    for (const NameMap& narrowing : narrowings) {
        rule.when.insert(narrowing.begin(), narrowing.end());
        for (const std::string& prefix : prefixesOf(line, fields)) {
            rule.prefixes = {prefix};
            if (!faultOfRules({.rules = {rule}})) {
                forms.push_back(rule);
            }
        }
    }
    return forms;
}

bool ruleTakes(const LogRule& rule, const LogPattern& pattern, const SourceLine& line) {
    return line.matches(pattern) && std::ranges::all_of(rule.when, [&](const auto& condition) {
               const auto field = std::ranges::find(line.fields, condition.first, &SourceSlot::key);
               if (field != line.fields.end()) {
                   return field->fixed.value_or(condition.second) == condition.second;
               }
               return condition.first == moduleCondition && (line.module.empty() || line.module == condition.second);
           });
}

} // namespace waygate
