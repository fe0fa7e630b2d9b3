#pragma once

#include "editor/logs/scan/line_grammar.h"
#include "editor/logs/scan/message_parts.h"
#include "runtime/events/effective_rules.h"

#include <bitset>
#include <cstring>

namespace waygate {

struct RuleMatch {
    Event event;              ///< without time, source or line
    std::uint32_t rule = 0;   ///< into RuleMatcher::rules()
    std::uint32_t prefix = 0; ///< into that rule's prefixes
    bool headless = false;    ///< nothing stands before the message, so the line may only continue another

    bool operator==(const RuleMatch&) const = default;
};

/// Finds the rule for a line. The most literal bytes win, then the most conditions, then the earlier rule.
/// Any number of threads may share one.
class RuleMatcher {
public:
    explicit RuleMatcher(const LogRules& rules = {});

    [[nodiscard]] const LogRules& projectRules() const { return projectRules_; }
    [[nodiscard]] const std::vector<EffectiveRule>& rules() const { return rules_; }
    [[nodiscard]] const LineGrammar& grammar() const { return grammar_; }

    /// Rules out nearly every line that is no event, in a few instructions.
    [[nodiscard]] bool mayMatch(const ParsedLine& line) const {
        bool may = mayBegin(line.message);
        for (std::size_t index = 0; index < line.otherStartCount; ++index) {
            may |= mayBegin({line.otherStarts[index], std::to_address(line.message.end())});
        }
        return may;
    }

    [[nodiscard]] std::optional<RuleMatch> match(const ParsedLine& line) const;

private:
    struct Entry {
        std::uint32_t rule;
        std::uint32_t prefix;
        std::size_t rank; ///< 0 beats all others
    };
    struct Best;

    static constexpr std::size_t keyBytes = sizeof(std::uint64_t);
    /// A line that passes the filter by chance costs as much as ten that do not.
    static constexpr int filterBits = 16;
    static constexpr int slotBits = 8;

    static std::size_t slotOf(const char* text) { return hashOf(text) >> (filterBits - slotBits); }
    static std::size_t hashOf(const char* text) {
        std::uint64_t key = 0;
        std::memcpy(&key, text, keyBytes);
        return (key * 0x9e37'79b9'7f4a'7c15) >> (64 - filterBits);
    }
    [[nodiscard]] bool mayBegin(std::string_view text) const {
        return text.size() >= keyBytes ? filter_[hashOf(&text[0])] || mayBeginShort(text) : !text.empty();
    }
    [[nodiscard]] bool mayBeginShort(std::string_view text) const {
        return shortBeginnings_[static_cast<unsigned char>(text[0])]
                               [text.size() > 1 ? static_cast<unsigned char>(text[1]) : 0];
    }

    void admit(std::string_view beginning);
    void tryEntries(const std::vector<Entry>& entries, std::string_view text, const ParsedLine& line, Best& best) const;

    LogRules projectRules_;
    std::vector<EffectiveRule> rules_;
    LineGrammar grammar_;
    std::vector<std::vector<Entry>> slots_; ///< prefixes by the hash of their first keyBytes, each in order of rank
    std::bitset<std::size_t{1} << filterBits> filter_;
    std::vector<Entry> shortEntries_;                     ///< prefixes whose literal beginning is too short for that
    std::array<std::bitset<256>, 256> shortBeginnings_{}; ///< by their first two bytes
};

} // namespace waygate
