#include "editor/logs/rules/safe_patterns.h"

#include "editor/base/ascii.h"
#include "editor/logs/privacy/safe_text.h"
#include "editor/logs/rules/event_words.h"
#include "editor/logs/templates/word_slots.h"
#include "runtime/events/effective_rules.h"

#include <algorithm>
#include <utility>

namespace waygate {
namespace {

/// Whether the text is neither random nor an address, nor a path or a long number.
bool isPlain(std::string_view text) {
    return safeText(text) == text;
}

/// A word that games use for what happens in a teleport. A random token or a name can hold one by chance.
bool isKnownWord(std::string_view word) {
    const auto capitals = std::ranges::count_if(word, [](char c) { return c != ascii::lower(c); });
    if (std::ranges::any_of(word, ascii::isDigit) || 4 * capitals > std::ssize(word) + 3) {
        return false;
    }
    return (capitals == 0 && isActionWord(word)) || sensesOf(word, {}).saysAnything();
}

/// A quotation mark that a capture has left unclosed makes one value of all that follows it.
bool holdsMoreThanCapture(const Term& term) {
    const LogPattern pattern = LogPattern::parse(term.gap);
    constexpr std::size_t bracesAndVersionBytes = 3;
    return !term.values.empty() && (pattern.captures.size() != 1 ||
                                    term.values.size() > pattern.captures[0].name.size() + bracesAndVersionBytes);
}

bool namesCredential(std::string_view word) {
    const std::string lower = ascii::lower(word);
    return std::ranges::any_of(std::initializer_list<std::string_view>{"bearer", "basic", "token", "password", "passwd",
                                                                       "secret", "ticket", "user", "account", "密码",
                                                                       "账号", "令牌"},
                               [&](std::string_view name) { return lower.ends_with(name); });
}

bool mayBeValue(const std::vector<Term>& terms, std::size_t index, bool quoted, bool afterHidden) {
    const Term& term = terms[index];
    const Term& next = terms[index + 1];
    const bool isKey =
        next.gap.starts_with('=') || next.gap.starts_with(" =") || (hasColon(next.gap) && !hasColon(term.gap));
    const bool follows = index > 0 && !term.hasValue && term.gap.find_first_of(",;]") == std::string_view::npos;
    if (!isPlain(term.word) || (follows && !isKey && namesCredential(terms[index - 1].word))) {
        return true;
    }
    if (isKey || isKnownWord(term.word)) {
        return false;
    }
    // A name or a user's folder may have a blank in it, and go on after its capture.
    const bool goesOn = term.word.front() != ascii::lower(term.word.front()) &&
                        (term.gap.ends_with("} ") || (afterHidden && term.gap == " "));
    // In "Curtain: rises slowly", the colon ends the speaker's name, and a sentence follows.
    const bool inSentence = index == tagCount(terms) + 1 && next.gap == " " && !next.word.empty() &&
                            terms[index + 2].gap.find_first_of("=:") == std::string_view::npos;
    return quoted || goesOn || (!term.hasValue && hasColon(term.gap) && !term.gap.starts_with('}') && !inSentence);
}

} // namespace

std::string safePattern(std::string_view pattern) {
    MessageTerms split;
    splitIntoTerms(pattern, split);
    const std::vector<Term>& terms = split.terms;
    std::string safe;
    bool quoted = false;
    bool afterHidden = false;
    int hidden = 0;
    const auto nextCapture = [&hidden] { return "{hidden" + std::to_string(++hidden) + "}"; };
    for (std::size_t index = 0; index < terms.size(); ++index) {
        const Term& term = terms[index];
        quoted = quoted != turnsQuotation(terms, index);
        const bool isCapture =
            term.gap.ends_with('{') && index + 1 < terms.size() && terms[index + 1].gap.starts_with('}');
        const bool hides =
            !term.word.empty() && (isCapture ? !isPlain(term.word) : mayBeValue(terms, index, quoted, afterHidden));
        // Hidden words in a row are one capture.
        const bool joins = hides && afterHidden && term.gap.find_first_not_of(' ') == std::string_view::npos;
        if (holdsMoreThanCapture(term)) {
            safe.append(term.gap.substr(0, term.gap.find_first_not_of(" =:")))
                .append(nextCapture())
                .append(term.word.empty() ? "" : " ");
        } else if (!joins) {
            safe += term.gap;
        }
        if (!hides) {
            safe += term.word;
        } else if (!joins) {
            safe += isCapture ? "hidden" + std::to_string(++hidden) : nextCapture();
        }
        afterHidden = hides && !isCapture;
    }
    return safe;
}

bool makeSafe(RuleCandidate& candidate) {
    candidate.prefix = safePattern(candidate.prefix);
    std::ranges::transform(candidate.otherPrefixes, candidate.otherPrefixes.begin(), safePattern);
    candidate.module = safeText(candidate.module);
    std::erase_if(candidate.fields, [](const CandidateField& field) { return !isPlain(field.key); });
    for (CandidateField& field : candidate.fields) {
        std::erase_if(field.values, [](const std::string& value) { return guessOwner(value) && !isPlain(value); });
        field.usualValue = isPlain(field.usualValue) ? field.usualValue : "";
    }
    std::erase_if(candidate.fields, [](const CandidateField& field) { return field.values.empty(); });
    bool usable = !LogPattern::parse(candidate.prefix).beginning.empty();
    for (auto& [key, value] : std::exchange(candidate.when, {})) {
        const bool inHeader = key == moduleCondition || key == categoryCondition;
        const bool shown = isPlain(key) && isPlain(value) &&
                           (inHeader || value.size() == 1 || isSwitchValue(value) || isKnownWord(value));
        candidate.when.emplace(safeText(key), shown ? value : std::string(hiddenValue));
        usable = usable && shown;
    }
    return usable;
}

} // namespace waygate
