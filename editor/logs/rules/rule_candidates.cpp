#include "editor/logs/rules/rule_candidates.h"

#include "editor/logs/rules/event_words.h"
#include "editor/logs/rules/message_template.h"
#include "editor/logs/rules/template_census.h"

namespace waygate {
namespace {

constexpr Millis leadMs = 500;
constexpr Millis afterEndMs = 3000;
constexpr Millis withoutEndMs = 15'000;
/// Only this many are read and judged by their words, after a first ranking by their counts.
constexpr std::size_t shortlistSize = 5000;

using Windows = std::vector<std::vector<TimeWindow>>;
using Ranked = std::vector<std::pair<std::uint64_t, RuleCandidate>>;

void beginWindow(std::vector<TimeWindow>& windows, Millis timeMs) {
    if (windows.empty() || timeMs - leadMs > windows.back().fromMs) {
        if (!windows.empty()) {
            windows.back().toMs = std::min(windows.back().toMs, timeMs - leadMs);
        }
        windows.push_back({timeMs - leadMs, timeMs + withoutEndMs});
    }
}

std::vector<TimeWindow> teleportWindows(const LogScan& scan) {
    std::vector<TimeWindow> windows;
    bool requested = false;
    for (const LogHit& hit : scan.hits) {
        const Millis timeMs =
            scan.tally.first.clock == LogClock::None ? hit.event.line * untimedLineMs : hit.event.timeMs;
        const EventKind kind = hit.event.kind;
        if (hit.clock != scan.tally.first.clock) {
            continue;
        }
        const bool continues = requested && !windows.empty() && timeMs <= windows.back().toMs;
        if (kind == EventKind::TeleportRequested || (kind == EventKind::TeleportStarted && !continues) ||
            kind == EventKind::RebornBelowMinZ || kind == EventKind::RebornKillVolume) {
            beginWindow(windows, timeMs);
            requested = kind == EventKind::TeleportRequested;
        } else if (kind == EventKind::TeleportFinished && !windows.empty()) {
            windows.back().toMs = std::max(timeMs + afterEndMs, windows.back().fromMs);
            requested = false;
        }
    }
    return windows;
}

std::int64_t countOf(const Windows& windows) {
    std::int64_t count = 0;
    for (const std::vector<TimeWindow>& each : windows) {
        count += std::ssize(each);
    }
    return count;
}

/// The chance that a line which has nothing to do with teleports falls into a window.
double chanceOfInside(const LogSet& logs, const Windows& windows) {
    constexpr double mostChance = 0.8;
    double insideMs = 0;
    double wholeMs = 1;
    for (std::size_t index = 0; index < windows.size(); ++index) {
        const LogTally& tally = logs.logs[index].scan->tally;
        wholeMs += static_cast<double>(tally.first.clock == LogClock::None ? tally.lines * untimedLineMs
                                                                           : std::abs(tally.last.ms - tally.first.ms));
        for (const TimeWindow& window : windows[index]) {
            insideMs += static_cast<double>(window.toMs - window.fromMs);
        }
    }
    return std::min(insideMs / wholeMs, mostChance);
}

/// Near 1 for a line that comes once in every teleport and never elsewhere.
double scoreOfCounts(const TemplateCount& count, double chance, std::int64_t teleports) {
    const auto real = [](std::int64_t value) { return static_cast<double>(value); };
    const double share = (real(count.inside) + chance) / real(count.inside + count.outside + 1);
    const double lift = std::max((share - chance) / (1 - chance), 0.02 * share);
    const double support = 0.5 + 0.5 * std::sqrt(real(count.windows) / real(teleports));
    const double chatter = real(count.inside) / real(count.windows);
    constexpr double engineLineWeight = 0.5;
    return lift * lift * support / chatter * (count.script ? 1 : engineLineWeight);
}

void noteValues(RuleCandidate& candidate, std::string_view message) {
    const LogPattern pattern = LogPattern::parse(candidate.prefix);
    std::vector<NamedText> values;
    matchPattern(pattern, message, values);
    readFields(message.substr(findField(message, 1)), values);
    for (const NamedText& seen : values) {
        auto field = std::ranges::find(candidate.fields, seen.name, &CandidateField::key);
        if (field == candidate.fields.end()) {
            field = candidate.fields.insert(field, {std::string(seen.name), {}});
        }
        if (std::ranges::find(field->values, seen.value) == field->values.end()) {
            field->values.emplace_back(seen.value);
        }
    }
}

RuleCandidate describe(const LogSet& logs, const TemplateCount& count, double score) {
    RuleCandidate candidate;
    for (const LineSample& sample : count.samples) {
        const ClientLog& log = logs.logs[sample.log];
        const std::string text =
            decodeLine(FileReader(log.file.text).read(sample.range), log.encoding() == Encoding::Gbk);
        if (&sample == &count.samples.front()) {
            candidate = candidateOfLine(logs.matcher->grammar(), text);
        }
        noteValues(candidate, logs.matcher->grammar().parse(text).message);
    }
    candidate.during = count.inside;
    candidate.elsewhere = count.outside;
    candidate.teleports = count.windows;
    candidate.score = score;
    candidate.exampleLog = count.samples.front().log;
    candidate.exampleLine = count.samples.front().line;
    return candidate;
}

/// `score` judges a template by its counts, and `weight` by its words.
Ranked rank(const LogSet& logs, const TemplateCensus& census, const std::function<double(const TemplateCount&)>& score,
            double (*weight)(const RuleCandidate&)) {
    struct Scored {
        double score;
        std::uint64_t hash;
        const TemplateCount* count;
    };
    std::vector<Scored> scored;
    scored.reserve(census.counts.size());
    for (const auto& [hash, count] : census.counts) {
        scored.push_back({score(count), hash, &count});
    }
    std::erase_if(scored, [](const Scored& each) { return each.score <= 0; });
    std::ranges::sort(scored, {}, [](const Scored& each) {
        return std::tuple(-each.score, each.count->samples.front().log, each.count->samples.front().line);
    });
    Ranked ranked;
    for (const Scored& each : std::span(scored).first(std::min(scored.size(), shortlistSize))) {
        RuleCandidate candidate = describe(logs, *each.count, each.score);
        candidate.score *= weight(candidate);
        if (candidate.score > 0 && !candidate.prefix.empty()) {
            ranked.emplace_back(each.hash, std::move(candidate));
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.second.score; });
    return ranked;
}

/// With no rule for a teleport's start, takes the line that sounds most like one.
Status assumeWindows(const LogSet& logs, const JobControl& control, Windows& windows, std::string& assumedStart) {
    Result<TemplateCensus> census = takeCensus(logs, windows, std::nullopt, control);
    if (!census) {
        return census.error();
    }
    // More occurrences win only among equals, or a heartbeat that mentions teleports would.
    const auto often = [](const TemplateCount& count) {
        return (count.script ? 3 : 2) - 1 / static_cast<double>(count.outside);
    };
    const Ranked starts = rank(logs, *census, often, startWeight);
    if (starts.empty()) {
        return Done{};
    }
    census = takeCensus(logs, windows, starts.front().first, control);
    if (!census) {
        return census.error();
    }
    assumedStart = starts.front().second.prefix;
    for (std::size_t index = 0; index < windows.size(); ++index) {
        for (const Millis timeMs : census->timesOfWatched[index]) {
            beginWindow(windows[index], timeMs);
        }
    }
    return Done{};
}

} // namespace

Result<RuleCandidates> findCandidates(const LogSet& logs, std::size_t most, const JobControl& control) {
    RuleCandidates found;
    Windows windows;
    for (const ClientLog& log : logs.logs) {
        windows.push_back(teleportWindows(*log.scan));
    }
    if (const Status assumed =
            countOf(windows) > 0 ? Status(Done{}) : assumeWindows(logs, control, windows, found.assumedStart);
        !assumed) {
        return assumed.error();
    }
    found.teleports = countOf(windows);
    if (found.teleports == 0) {
        return found;
    }
    const Result<TemplateCensus> census = takeCensus(logs, windows, std::nullopt, control);
    if (!census) {
        return census.error();
    }
    const double chance = chanceOfInside(logs, windows);
    const auto score = [&](const TemplateCount& count) {
        return count.inside > 0 ? scoreOfCounts(count, chance, found.teleports) : 0;
    };
    for (auto& [hash, candidate] : rank(logs, *census, score, coverWeight)) {
        if (found.ranked.size() < most) {
            found.ranked.push_back(std::move(candidate));
        }
    }
    return found;
}

RuleCandidate candidateOfLine(const LineGrammar& grammar, std::string_view text) {
    const ParsedLine line = grammar.parse(text);
    RuleCandidate candidate{.module = std::string(line.moduleOrCategory()), .example = std::string(text)};
    // In a message that was pasted alone, what looks like a category is its first word.
    const std::string_view message =
        line.framed || line.script || line.clock != LogClock::None || line.category.starts_with("Log") ? line.message
                                                                                                       : text;
    makeTemplate(message, candidate.prefix);
    noteValues(candidate, message);
    candidate.likelyEvent = guessEvent(candidate.prefix);
    return candidate;
}

Message introductionOf(const RuleCandidates& candidates) {
    if (candidates.teleports == 0) {
        return Text("logs.candidates_no_teleport",
                    "No line is known as a teleport's or sounds like one, so there is nothing to rank lines around. "
                    "Add a rule for teleport_requested or teleport_started first.");
    }
    if (candidates.ranked.empty()) {
        return Text("logs.candidates_none", "Every line around the teleports has a rule already.");
    }
    if (!candidates.assumedStart.empty()) {
        return Text("logs.candidates_assumed", "No rule finds a teleport, so \"{prefix}\" is taken to start one "
                                               "({count} found). These lines around them have no rule:")
            .with("prefix", candidates.assumedStart)
            .with("count", candidates.teleports);
    }
    return Text("logs.candidates",
                "These lines have no rule, and occur during the teleports ({count} found) more than elsewhere:")
        .with("count", candidates.teleports);
}

} // namespace waygate
