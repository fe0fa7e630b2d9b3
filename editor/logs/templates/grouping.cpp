#include "editor/logs/templates/grouping.h"

#include "editor/logs/templates/word_slots.h"

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace waygate {
namespace {

/// Some of a message's words, one bit for each. The last bit stands for all further words too.
using Places = std::uint64_t;
constexpr std::size_t placeCount = 64;

constexpr Places placeOf(std::size_t index) {
    return Places{1} << std::min(index, placeCount - 1);
}

struct Draft {
    MessageGroup group;
    std::uint64_t moduleHash = 0;
    std::int64_t lines = 0;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> hashes; ///< of each term's gap and word
};

void rehash(Draft& draft) {
    draft.hashes.clear();
    for (const Term& term : draft.group.terms) {
        draft.hashes.emplace_back(hashOfGap(term), hashOfText(term.word));
    }
}

/// The same for drafts that are equal once the words in those places are values.
std::uint64_t signatureOf(const Draft& draft, Places places) {
    std::uint64_t hash = draft.moduleHash;
    bool afterValue = false;
    for (std::size_t index = 0; index < draft.hashes.size(); ++index) {
        const bool isValue = (places & placeOf(index)) != 0 && index + 1 < draft.hashes.size();
        if (!isValue) {
            hash = hashedOn(hashedOn(hash, afterValue ? hashOfValueGap : draft.hashes[index].first),
                            draft.hashes[index].second);
        }
        afterValue = isValue;
    }
    return hash;
}

std::string_view fromFirstToLast(std::string_view first, std::string_view last) {
    return {std::to_address(first.begin()), std::to_address(last.end())};
}

std::vector<Term> withValuesAt(std::vector<Term> terms, Places places) {
    std::vector<Term> kept;
    for (std::size_t index = 0; index < terms.size(); ++index) {
        const Term& term = terms[index];
        if ((places & placeOf(index)) == 0 || index + 1 == terms.size()) {
            kept.push_back(term);
            continue;
        }
        Term& next = terms[index + 1];
        next.values = fromFirstToLast(term.hasValue ? term.values : term.word, next.hasValue ? next.values : term.word);
        next.gap = fromFirstToLast(term.gap, next.gap);
        next.hasValue = true;
    }
    return kept;
}

void joinEqualDrafts(std::vector<Draft>& drafts) {
    std::unordered_map<std::uint64_t, std::size_t> places;
    std::vector<Draft> joined;
    for (Draft& draft : drafts) {
        rehash(draft);
        if (const auto [place, isNew] = places.try_emplace(signatureOf(draft, 0), joined.size()); isNew) {
            joined.push_back(std::move(draft));
        } else {
            Draft& first = joined[place->second];
            first.group.members.insert(first.group.members.end(), draft.group.members.begin(),
                                       draft.group.members.end());
            first.lines += draft.lines;
        }
    }
    drafts = std::move(joined);
}

/// Why some words of a draft might be values. The more cautious ways come first.
enum class Widening : std::uint8_t { OneWord, Quotation, AnnouncedWords, FreeText };

struct Proposal {
    Widening widening;
    std::uint64_t signature;
    std::uint32_t draft;
    std::uint32_t variety; ///< how many drafts must agree
    Places places;
};

/// The words inside each pair of quotation marks.
std::vector<Places> quotationsIn(std::span<const Term> terms) {
    std::vector<Places> quotations;
    Places inside = 0;
    for (std::size_t index = 0; index < terms.size(); ++index) {
        const bool turns = turnsQuotation(terms, index);
        if (turns && inside != 0) {
            quotations.push_back(std::exchange(inside, 0));
        } else if (turns || inside != 0) {
            inside |= placeOf(index);
        }
    }
    return quotations;
}

void propose(const Draft& draft, std::uint32_t number, std::vector<Proposal>& proposals) {
    constexpr std::uint32_t severalTexts = 4;
    constexpr std::uint32_t manyTexts = 12;
    const auto add = [&](Widening widening, Places places, std::size_t variety) {
        proposals.push_back(
            {widening, signatureOf(draft, places), number, static_cast<std::uint32_t>(variety), places});
    };
    const std::vector<Term>& terms = draft.group.terms;
    const std::size_t tags = tagCount(terms);
    Places announced = 0;
    for (std::size_t index = 0; index + 1 < std::min(terms.size(), placeCount); ++index) {
        if (const std::size_t variety = varietyNeeded(terms, index); variety > 0) {
            add(Widening::OneWord, placeOf(index), variety);
            // In "for user root", only the last word is the value.
            announced |= isAnnounced(terms, index) && !namesValue(terms[index].word) ? placeOf(index) : 0;
        }
        if (index >= tags + 2 && hasColon(terms[index].gap) && draft.lines == 1) {
            add(Widening::FreeText, ~(placeOf(index) - 1), manyTexts);
        }
    }
    if (std::popcount(announced) > 1) {
        add(Widening::AnnouncedWords, announced, severalTexts);
    }
    for (const Places quotation : quotationsIn(terms)) {
        add(Widening::Quotation, quotation, severalTexts);
    }
}

std::size_t firstPlaceOf(const Proposal& proposal) {
    return static_cast<std::size_t>(std::countr_zero(proposal.places));
}

/// Whether the words in each place vary as values do. A place in which all drafts agree is taken out of `places`.
bool varyAsValues(const std::vector<Draft>& drafts, std::span<const Proposal> agreeing, Places& places) {
    for (Places left = places; left != 0; left &= left - 1) {
        const auto index = static_cast<std::size_t>(std::countr_zero(left));
        std::set<std::string_view> words;
        for (const Proposal& each : agreeing) {
            words.insert(drafts[each.draft].group.terms[index].word);
        }
        if (words.size() == 1) {
            places &= ~placeOf(index);
        } else if (words.size() < 3 || 2 * std::ranges::count_if(words, isActionWord) >= std::ssize(words)) {
            return false;
        }
    }
    return true;
}

/// Whether a word may join the draft that has a value in its place, with no other word to compare it with. Beside a
/// value it may not, since "sent again 3" is not "sent 3".
bool fitsKnownValue(const Draft& draft, const Proposal& proposal) {
    const std::vector<Term>& terms = draft.group.terms;
    const std::size_t index = firstPlaceOf(proposal);
    if (proposal.widening != Widening::OneWord) {
        return proposal.widening == Widening::Quotation;
    }
    const std::size_t tags = tagCount(terms);
    return !terms[index].hasValue && !terms[index + 1].hasValue && !isActionWord(terms[index].word) && index > tags &&
           (isAnnounced(terms, index) || terms.size() - tags > 4);
}

/// Decides for proposals of one signature which places become values.
void accept(const std::vector<Draft>& drafts, std::span<const Proposal> agreeing, bool valueIsKnown,
            std::vector<Places>& chosen) {
    const Proposal& first = agreeing.front();
    bool enough = agreeing.size() >= std::ranges::max(agreeing, {}, &Proposal::variety).variety;
    Places varying = ~Places{0};
    if (enough && first.widening == Widening::OneWord) {
        const auto isAction = [&](const Proposal& each) {
            return isActionWord(drafts[each.draft].group.terms[firstPlaceOf(each)].word);
        };
        enough = 2 * std::ranges::count_if(agreeing, isAction) < std::ssize(agreeing);
    } else if (enough && first.widening == Widening::AnnouncedWords) {
        varying = first.places;
        enough = std::ranges::count(agreeing, first.places, &Proposal::places) == std::ssize(agreeing) &&
                 varyAsValues(drafts, agreeing, varying);
    }
    for (const Proposal& each : agreeing) {
        if (chosen[each.draft] == 0 && (enough || (valueIsKnown && fitsKnownValue(drafts[each.draft], each)))) {
            chosen[each.draft] = enough ? each.places & varying : each.places;
        }
    }
}

/// False if no draft has changed.
bool widenDrafts(std::vector<Draft>& drafts) {
    std::vector<Proposal> proposals;
    std::vector<std::uint64_t> known;
    for (const Draft& draft : drafts) {
        propose(draft, static_cast<std::uint32_t>(known.size()), proposals);
        known.push_back(signatureOf(draft, 0));
    }
    std::ranges::sort(known);
    std::ranges::sort(proposals, {}, [](const Proposal& each) {
        return std::tuple(each.widening, each.signature, each.draft, each.places);
    });
    std::vector<std::span<const Proposal>> agreements;
    for (auto first = proposals.begin(); first != proposals.end();) {
        const auto end = std::find_if(first, proposals.end(), [&](const Proposal& each) {
            return each.signature != first->signature || each.widening != first->widening;
        });
        if (end - first > 1 || std::ranges::binary_search(known, first->signature)) {
            agreements.emplace_back(first, end);
        }
        first = end;
    }
    // The order must not depend on the hashes, which differ between standard libraries.
    std::ranges::sort(agreements, {}, [](std::span<const Proposal> each) {
        return std::tuple(each.front().widening, -std::ssize(each), each.front().draft, each.front().places);
    });
    std::vector<Places> chosen(drafts.size());
    for (const std::span<const Proposal> agreeing : agreements) {
        accept(drafts, agreeing, std::ranges::binary_search(known, agreeing.front().signature), chosen);
    }
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        if (chosen[index] != 0) {
            drafts[index].group.terms = withValuesAt(std::move(drafts[index].group.terms), chosen[index]);
        }
    }
    return std::ranges::any_of(chosen, [](Places places) { return places != 0; });
}

} // namespace

std::vector<MessageGroup> groupMessages(std::span<const GroupedMessage> messages) {
    std::vector<Draft> drafts;
    drafts.reserve(messages.size());
    MessageTerms split;
    for (const GroupedMessage& message : messages) {
        splitIntoTerms(message.text, split);
        drafts.push_back({{split.terms, {drafts.size()}}, hashOfText(message.module), message.lines});
    }
    // Each round finds one more varying place of a call.
    constexpr int mostRounds = 5;
    joinEqualDrafts(drafts);
    for (int round = 0; round < mostRounds && widenDrafts(drafts); ++round) {
        joinEqualDrafts(drafts);
    }
    std::vector<MessageGroup> groups;
    groups.reserve(drafts.size());
    for (Draft& draft : drafts) {
        std::ranges::sort(draft.group.members);
        groups.push_back(std::move(draft.group));
    }
    return groups;
}

std::optional<std::vector<Term>> termsOfSiblings(std::string_view first, std::string_view second) {
    std::array<Draft, 2> drafts;
    MessageTerms split;
    for (const std::size_t index : {0U, 1U}) {
        splitIntoTerms(index == 0 ? first : second, split);
        drafts.at(index).group.terms = split.terms;
        rehash(drafts.at(index));
    }
    const std::vector<Term>& terms = drafts[0].group.terms;
    for (std::size_t index = 0; index + 1 < std::min({terms.size(), split.terms.size(), placeCount}); ++index) {
        if (isAnnounced(terms, index) && !isActionWord(terms[index].word) && !isActionWord(split.terms[index].word) &&
            signatureOf(drafts[0], placeOf(index)) == signatureOf(drafts[1], placeOf(index))) {
            return withValuesAt(terms, placeOf(index));
        }
    }
    return std::nullopt;
}

} // namespace waygate
