#include "editor/logs/rules/narrow_rules.h"

#include "editor/base/ascii.h"
#include "editor/base/text_codec.h"
#include "editor/logs/input/chunk_reader.h"
#include "editor/logs/input/log_limits.h"
#include "editor/logs/set/log_lines.h"
#include "editor/logs/templates/grouping.h"
#include "editor/logs/templates/line_census.h"
#include "editor/logs/templates/template_text.h"
#include "editor/logs/templates/word_slots.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>
#include <tuple>

namespace waygate {
namespace {

constexpr std::uint64_t glancedBytes = std::uint64_t{16} << 20;
constexpr std::size_t mostLinesOfLog = 4000;

/// A line that begins as a doubted prefix does.
struct NearLine {
    std::size_t log = 0;
    std::int64_t line = 0;
    std::string message;
    const LogHit* hit = nullptr;
};

struct Doubt {
    std::uint32_t rule = 0;
    std::uint32_t prefix = 0;
    std::string stem;
    std::vector<bool> missingInLog; ///< whether the rule's event is often missing there
    std::vector<NearLine> lines;
};

/// Whether an event has clearly fewer hits than the one that it should come with.
bool isOftenMissing(EventKind kind, const std::map<EventKind, std::int64_t>& hits) {
    using enum EventKind;
    const auto count = [&hits](EventKind each) { return hits.contains(each) ? hits.at(each) : 0; };
    const std::int64_t teleports =
        std::max({count(TeleportRequested), count(TeleportStarted), count(TeleportFinished)});
    const std::int64_t loadings = count(LoadingOpened) + count(LoadingPromoted);
    const std::map<EventKind, std::int64_t> expected{
        {TeleportStarted, teleports},
        {TeleportFinished, teleports},
        {GroundConfirmed, teleports},
        {LoadDoneSent, teleports},
        {LoadDoneAnswered, std::min(teleports, count(LoadDoneSent))},
        {BlackOpened, count(BlackClosed)},
        {BlackClosed, count(BlackOpened)},
        {LoadingOpened, count(LoadingClosed) - count(LoadingPromoted)},
        {LoadingPromoted, count(LoadingClosed) - count(LoadingOpened)},
        {LoadingClosed, loadings},
        {SeamlessMaskOpened, count(SeamlessMaskClosed)},
        {SeamlessMaskClosed, count(SeamlessMaskOpened)},
        {RebornFinished, std::max(count(RebornStarted), count(RebornBelowMinZ) + count(RebornKillVolume))}};
    return expected.contains(kind) && 10 * count(kind) < 9 * expected.at(kind);
}

/// Whether a prefix's literal text holds what looks like a value, as "ready, v30" and "ready for portal" do.
bool holdsValue(const LogPattern& pattern) {
    const auto holds = [](std::string_view literal) {
        MessageTerms split;
        splitIntoTerms(literal, split);
        for (std::size_t index = 0; index < split.terms.size(); ++index) {
            const Term& term = split.terms[index];
            if (!term.values.empty() ||
                (!term.word.empty() && isAnnounced(split.terms, index) && !isActionWord(term.word))) {
                return true;
            }
        }
        return !split.fields.empty();
    };
    return holds(pattern.beginning) || std::ranges::any_of(pattern.captures, holds, &LogPattern::Capture::literalAfter);
}

/// Up to the first word after the tags, or up to an earlier value.
std::string stemOf(const LogPattern& pattern) {
    const std::string_view beginning = pattern.beginning;
    MessageTerms split;
    splitIntoTerms(beginning, split);
    const auto terms = std::span(split.terms).first(tagCount(split.terms) + 1);
    const auto valued = std::ranges::find(terms, true, &Term::hasValue);
    const char* const end =
        valued != terms.end() ? std::to_address(valued->values.begin()) : std::to_address(terms.back().word.end());
    const std::string stem(std::to_address(beginning.begin()), end);
    return stem.empty() ? std::string(beginning.substr(0, utf8CharacterBytes(beginning))) : stem;
}

std::vector<Doubt> doubtsAbout(const LogSet& logs) {
    const std::vector<EffectiveRule>& rules = logs.matcher->rules();
    std::set<std::pair<std::uint32_t, std::uint32_t>> hitPrefixes;
    std::vector<std::map<EventKind, std::int64_t>> hitsOfLogs;
    for (const ClientLog& log : logs.logs) {
        std::map<EventKind, std::int64_t>& hits = hitsOfLogs.emplace_back();
        for (const LogHit& hit : log.scan->hits) {
            ++hits[hit.event.kind];
            if (rules[hit.rule].projectIndex) {
                hitPrefixes.emplace(hit.rule, hit.prefix);
            }
        }
    }
    std::vector<Doubt> doubts;
    for (const auto& [rule, prefix] : hitPrefixes) {
        const EffectiveRule& own = rules[rule];
        Doubt doubt{rule, prefix, stemOf(own.patterns[prefix]), {}, {}};
        for (const auto& hits : hitsOfLogs) {
            doubt.missingInLog.push_back(isOftenMissing(own.kind, hits));
        }
        const bool builtIn =
            std::ranges::count(specOf(own.kind).prefixes, std::string_view(own.rule.prefixes[prefix])) > 0;
        if (!builtIn && (holdsValue(own.patterns[prefix]) || std::ranges::count(doubt.missingInLog, true) > 0)) {
            doubts.push_back(std::move(doubt));
        }
    }
    return doubts;
}

/// The lines of a chunk whose message begins with the stem, numbered within the chunk. Searching for the stem is far
/// quicker than taking every line apart.
std::vector<NearLine> nearLinesIn(const LineChunk& chunk, const LineGrammar& grammar, const std::string& stem,
                                  bool gbk) {
    const std::string needle = gbk ? encodeText(stem, {Encoding::Gbk}) : stem;
    const std::boyer_moore_horspool_searcher searcher(needle.begin(), needle.end());
    std::vector<NearLine> lines;
    for (auto at = searcher(chunk.text.begin(), chunk.text.end()).first; at != chunk.text.end();) {
        const auto end = std::ranges::lower_bound(chunk.ends, static_cast<std::uint32_t>(at - chunk.text.begin()));
        if (end == chunk.ends.end()) {
            break;
        }
        const std::size_t start = end == chunk.ends.begin() ? 0 : *std::prev(end) + 1;
        const std::string text = decodeLine(
            cutAtCharacter(ascii::withoutTrailingBlanks(chunk.text.substr(start, *end - start)), chunk.lineLimitBytes),
            gbk);
        if (const std::string_view message = wordsOf(grammar.parse(text)).message; message.starts_with(stem)) {
            lines.push_back({0, end - chunk.ends.begin() + 1, std::string(message)});
        }
        at = searcher(chunk.text.begin() + std::min<std::size_t>(*end + 1, chunk.text.size()), chunk.text.end()).first;
    }
    return lines;
}

void gatherLines(const LogSet& logs, std::size_t index, std::vector<Doubt>& doubts) {
    const ClientLog& log = logs.logs[index];
    const bool whole = std::ranges::any_of(doubts, [index](const Doubt& doubt) { return doubt.missingInLog[index]; });
    const ByteRange range{log.file.firstByte,
                          whole ? log.scan->endByte : std::min(log.scan->endByte, log.file.firstByte + glancedBytes)};
    std::int64_t linesBefore = 0;
    std::vector<std::array<std::size_t, 2>> kept(doubts.size()); // of the hits, and of the others
    const auto keep = [&](std::size_t doubt, NearLine line) {
        line.log = index;
        line.line += linesBefore;
        line.hit = hitAtLine(log, line.line);
        if (kept[doubt].at(line.hit != nullptr ? 0 : 1)++ < mostLinesOfLog) {
            doubts[doubt].lines.push_back(std::move(line));
        }
    };
    const ChunkWork work = [&](const LineChunk& chunk) -> InFileOrder {
        std::vector<std::vector<NearLine>> found(doubts.size());
        // A range that ends before the log does cuts its last line short.
        const bool cutShort = chunk.unterminated && range.to < log.scan->endByte;
        for (std::size_t doubt = 0; doubt < doubts.size() && !cutShort; ++doubt) {
            if (doubts[doubt].missingInLog[index] || chunk.range.from < log.file.firstByte + glancedBytes) {
                found[doubt] =
                    nearLinesIn(chunk, logs.matcher->grammar(), doubts[doubt].stem, log.encoding() == Encoding::Gbk);
            }
        }
        return [&, found = std::move(found), lines = std::ssize(chunk.ends)]() mutable {
            for (std::size_t doubt = 0; doubt < found.size(); ++doubt) {
                for (NearLine& line : found[doubt]) {
                    keep(doubt, std::move(line));
                }
            }
            linesBefore += lines;
        };
    };
    std::ignore = readChunks(log.file, range, log_limits::classifiedLineBytes, {}, work);
}

/// The words and labels of a message. Two that agree in these differ only in numbers and ids.
std::vector<std::string_view> wordsAndLabelsOf(std::string_view message) {
    MessageTerms split;
    splitIntoTerms(message, split);
    std::ranges::transform(split.terms, std::back_inserter(split.labels), &Term::word);
    return split.labels;
}

/// A prefix may name a word on purpose, as "visible=true" does. Then the lines that it misses come in the same
/// teleports as its hits, and not in their place.
bool standInForHits(const LogSet& logs, EventKind kind, std::span<const NearLine* const> missed) {
    std::int64_t beside = 0;
    for (const NearLine* line : missed) {
        const std::vector<LogHit>& hits = logs.logs[line->log].scan->hits;
        const auto isBound = [kind](const LogHit& hit) {
            return hit.event.kind == kind || hit.event.kind == EventKind::TeleportRequested ||
                   hit.event.kind == EventKind::TeleportStarted;
        };
        const auto after =
            std::ranges::upper_bound(hits, line->line, {}, [](const LogHit& hit) { return hit.event.line; });
        const auto later = std::find_if(after, hits.end(), isBound);
        const auto earlier = std::find_if(std::make_reverse_iterator(after), hits.rend(), isBound);
        beside += (later != hits.end() && later->event.kind == kind) ||
                          (earlier != hits.rend() && earlier->event.kind == kind)
                      ? 1
                      : 0;
    }
    return 4 * beside <= std::ssize(missed);
}

/// The missed lines of one template, and its terms.
struct Misses {
    std::vector<const NearLine*> lines;
    std::vector<Term> terms;
};

Misses missesOf(const LogSet& logs, const Doubt& doubt, const NearLine& example,
                const std::vector<MessageGroup>& groups) {
    const EffectiveRule& rule = logs.matcher->rules()[doubt.rule];
    const auto exampleIndex = static_cast<std::size_t>(&example - doubt.lines.data());
    Misses misses;
    std::vector<NamedText> captures;
    for (const MessageGroup& group : groups) {
        const bool same = std::ranges::binary_search(group.members, exampleIndex);
        // Two different words are too few for one template, but enough beside a rule.
        std::optional<std::vector<Term>> terms =
            same ? group.terms : termsOfSiblings(example.message, doubt.lines[group.members.front()].message);
        const auto isOtherEvent = [&](std::size_t member) {
            return doubt.lines[member].hit != nullptr && doubt.lines[member].hit->event.kind != rule.kind;
        };
        if (!terms || std::ranges::any_of(group.members, isOtherEvent)) {
            continue;
        }
        const std::size_t before = misses.lines.size();
        for (const std::size_t member : group.members) {
            // A line that fits the prefix was left out by the rule's conditions, on purpose.
            if (const NearLine& line = doubt.lines[member];
                line.hit == nullptr && !matchPattern(rule.patterns[doubt.prefix], line.message, captures)) {
                misses.lines.push_back(&line);
            }
        }
        if (misses.lines.size() > before && (misses.terms.empty() || terms->size() < misses.terms.size())) {
            misses.terms = *std::move(terms);
        }
    }
    std::ranges::sort(misses.lines);
    return misses;
}

void settleDoubt(const LogSet& logs, const Doubt& doubt, std::vector<NarrowRule>& narrow) {
    constexpr std::size_t citedLines = 5;
    const auto example = std::ranges::find_if(doubt.lines, [&](const NearLine& each) {
        return each.hit != nullptr && each.hit->rule == doubt.rule && each.hit->prefix == doubt.prefix;
    });
    if (example == doubt.lines.end()) {
        return;
    }
    std::vector<GroupedMessage> grouped;
    grouped.reserve(doubt.lines.size());
    for (const NearLine& line : doubt.lines) {
        grouped.push_back({{}, line.message});
    }
    const EffectiveRule& rule = logs.matcher->rules()[doubt.rule];
    const Misses misses = missesOf(logs, doubt, *example, groupMessages(grouped));
    std::vector<std::string_view> messages{example->message};
    bool onlyNumbersDiffer = false;
    for (const NearLine* line : misses.lines) {
        messages.push_back(line->message);
        onlyNumbersDiffer = onlyNumbersDiffer || wordsAndLabelsOf(line->message) == wordsAndLabelsOf(example->message);
    }
    // A start bounds its own teleport, so there is none to compare it in.
    const bool isStart = rule.kind == EventKind::TeleportStarted || rule.kind == EventKind::TeleportRequested;
    const bool missing = std::ranges::count(doubt.missingInLog, true) > 0;
    if (misses.lines.empty() ||
        !(onlyNumbersDiffer || (isStart ? missing : standInForHits(logs, rule.kind, misses.lines)))) {
        return;
    }
    const std::string wider = prefixFor(misses.terms, messages);
    const std::size_t first = narrow.size();
    for (const NearLine* line : misses.lines) {
        if (narrow.size() == first || narrow.back().log != line->log) {
            narrow.push_back(
                {line->log, rule.kind, rule.rule.prefixes[doubt.prefix], wider.empty() ? doubt.stem : wider, {}});
        }
        if (narrow.back().missedLines.size() < citedLines) {
            narrow.back().missedLines.push_back(line->line);
        }
    }
}

} // namespace

std::vector<NarrowRule> findNarrowRules(const LogSet& logs) {
    std::vector<NarrowRule> narrow;
    if (logs.matcher->projectRules().rules.empty()) {
        return narrow;
    }
    std::vector<Doubt> doubts = doubtsAbout(logs);
    for (std::size_t log = 0; log < logs.logs.size() && !doubts.empty(); ++log) {
        gatherLines(logs, log, doubts);
    }
    for (const Doubt& doubt : doubts) {
        settleDoubt(logs, doubt, narrow);
    }
    std::ranges::stable_sort(narrow, {}, &NarrowRule::log);
    return narrow;
}

} // namespace waygate
