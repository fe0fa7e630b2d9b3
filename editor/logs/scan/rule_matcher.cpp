#include "editor/logs/scan/rule_matcher.h"

#include "editor/base/ascii.h"
#include "editor/base/per_thread.h"
#include "editor/base/text_codec.h"
#include "runtime/events/log_value.h"

#include <limits>

namespace waygate {
namespace {

bool reportsCrash(EventKind kind) {
    return kind == EventKind::Crashed || kind == EventKind::AssertionFailed || kind == EventKind::GpuLost;
}

/// Scripts and tests print "Assertion failed" too, and run on. A platform's category, which may be any, says so as an
/// error.
bool mayReportCrash(const ParsedLine& line, std::string_view category) {
    const auto beginsWithAny = [category](std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(names, [category](std::string_view name) { return category.starts_with(name); });
    };
    if (line.script || beginsWithAny({"LogTemp", "LogPython", "LogScript", "LogBlueprint", "LogAutomation", "LogUnLua",
                                      "LogJs", "LogShader"})) {
        return false;
    }
    return category.empty() ||
           beginsWithAny({"LogWindows", "LogCore", "LogExit", "LogOutputDevice", "LogD3D", "LogVulkan", "LogRHI"}) ||
           (category.starts_with("Log") && line.engineLevel == LineLevel::Error);
}

/// What a line says under each name: its fields, then the prefix's captures, so that the last one counts.
class LineValues {
public:
    LineValues(const EffectiveRule& rule, const std::vector<NamedText>& values) : rule_(rule), values_(values) {}

    [[nodiscard]] std::optional<std::string_view> named(std::string_view name) const {
        const auto found = std::ranges::find(values_.rbegin(), values_.rend(), name, &NamedText::name);
        return found == values_.rend() ? std::nullopt : std::optional(found->value);
    }

    [[nodiscard]] std::optional<std::string_view> of(Field field) const {
        const std::string_view key = rule_.keyOf(field);
        const std::string_view ownKey = specOf(field).key;
        const std::optional<std::string_view> value = named(key);
        return value || key == ownKey || rule_.fieldFor(ownKey) != field ? value : named(ownKey);
    }

    [[nodiscard]] std::string ourOwner(const std::string& games) const {
        const auto found = rule_.rule.owners.find(games);
        return found == rule_.rule.owners.end() ? games : found->second;
    }

    [[nodiscard]] bool meet(const std::string& name, const std::string& wanted, std::string_view category,
                            std::string_view module) const {
        const std::optional<Field> field = rule_.fieldFor(name);
        if (const std::optional<std::string_view> value = field ? of(*field) : named(name)) {
            const std::string text = unescapeLogValue(*value);
            return text == wanted || ascii::trimmed(text) == wanted ||
                   (field == Field::Owner && ourOwner(text) == wanted);
        }
        const std::string_view part = name == categoryCondition ? category : module;
        return (name == categoryCondition || name == moduleCondition) && (part.empty() || part == wanted);
    }

    [[nodiscard]] Event event() const {
        Event event{.kind = rule_.kind};
        event.fields.reserve(std::min(values_.size(), specOf(rule_.kind).fields.size()));
        for (const Field field : specOf(rule_.kind).fields) {
            const std::optional<std::string_view> text = of(field);
            if (std::optional<FieldValue> value = text ? readValue(specOf(field).type, *text) : std::nullopt) {
                event.fields.emplace_back(field, field == Field::Owner
                                                     ? FieldValue(ourOwner(std::get<std::string>(*value)))
                                                     : std::move(*value));
            }
        }
        return event;
    }

private:
    const EffectiveRule& rule_;
    const std::vector<NamedText>& values_;
};

} // namespace

struct RuleMatcher::Best {
    std::size_t rank = std::numeric_limits<std::size_t>::max();
    std::optional<RuleMatch> match;
};

RuleMatcher::RuleMatcher(const LogRules& rules)
    : projectRules_(rules), rules_(effectiveRules(rules)), grammar_(rules.header), slots_(std::size_t{1} << slotBits) {
    std::vector<Entry> entries;
    for (std::uint32_t rule = 0; rule < rules_.size(); ++rule) {
        for (std::uint32_t prefix = 0; prefix < rules_[rule].patterns.size(); ++prefix) {
            entries.push_back({rule, prefix, 0});
        }
    }
    std::ranges::stable_sort(entries, std::greater(), [this](const Entry& entry) {
        const EffectiveRule& rule = rules_[entry.rule];
        // A built-in rule's condition must not lift it above a project's rule with the same words.
        return std::pair(rule.patterns[entry.prefix].literalBytes(), rule.projectIndex ? rule.rule.when.size() : 0);
    });
    std::size_t rank = 0;
    for (Entry& entry : entries) {
        entry.rank = rank++;
        const std::string_view beginning =
            ascii::withoutTrailingBlanks(rules_[entry.rule].patterns[entry.prefix].beginning);
        if (!beginning.empty()) {
            (beginning.size() >= keyBytes ? slots_[slotOf(&beginning[0])] : shortEntries_).push_back(entry);
            admit(beginning);
        }
        // mayMatch() sees a line before it is decoded.
        if (std::ranges::any_of(beginning, ascii::isHigh)) {
            admit(utf8ToGbk(beginning));
        }
    }
}

void RuleMatcher::admit(std::string_view beginning) {
    if (beginning.size() >= keyBytes) {
        filter_.set(hashOf(&beginning[0]));
        return;
    }
    std::bitset<256>& seconds = shortBeginnings_[static_cast<unsigned char>(beginning[0])];
    beginning.size() > 1 ? seconds.set(static_cast<unsigned char>(beginning[1])) : seconds.set();
}

std::optional<RuleMatch> RuleMatcher::match(const ParsedLine& line) const {
    Best best;
    const auto tryText = [&](std::string_view text) {
        if (text.size() >= keyBytes) {
            tryEntries(slots_[slotOf(&text[0])], text, line, best);
        }
        if (!text.empty() && mayBeginShort(text)) {
            tryEntries(shortEntries_, text, line, best);
        }
    };
    tryText(line.message);
    for (std::size_t index = 0; index < line.otherStartCount; ++index) {
        tryText({line.otherStarts[index], std::to_address(line.message.end())});
    }
    return std::move(best.match);
}

void RuleMatcher::tryEntries(const std::vector<Entry>& entries, std::string_view text, const ParsedLine& line,
                             Best& best) const {
    for (const Entry& entry : entries) {
        const EffectiveRule& rule = rules_[entry.rule];
        const LogPattern& pattern = rule.patterns[entry.prefix];
        if (entry.rank >= best.rank) {
            return;
        }
        if (!text.starts_with(ascii::withoutTrailingBlanks(pattern.beginning))) {
            continue;
        }
        static const PerThread<std::array<std::vector<NamedText>, 2>> reused;
        std::vector<NamedText>& captures = reused->front();
        std::vector<NamedText>& named = reused->back();
        captures.clear();
        if (!matchPattern(pattern, text, captures)) {
            continue;
        }
        named.clear();
        readFields(text, named);
        std::ranges::copy_if(captures, std::back_inserter(named),
                             [](const NamedText& each) { return !each.value.empty(); });

        const auto ifBefore = [text](std::string_view part) {
            return !part.empty() && &part.front() < &text.front() ? part : std::string_view();
        };
        const std::string_view category = ifBefore(line.category);
        if (!rule.projectIndex && reportsCrash(rule.kind) && !mayReportCrash(line, category)) {
            continue;
        }
        const LineValues values(rule, named);
        if (std::ranges::all_of(rule.rule.when, [&](const auto& condition) {
                return values.meet(condition.first, condition.second, category, ifBefore(line.module));
            })) {
            const bool headless =
                !line.framed && category.empty() && (!line.script || text.size() != line.message.size());
            best = {entry.rank, RuleMatch{values.event(), entry.rule, entry.prefix, headless}};
            return;
        }
    }
}

} // namespace waygate
