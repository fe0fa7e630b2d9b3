#include "editor/report/report_parts.h"

#include "editor/base/clock_text.h"
#include "editor/session/model/mask_summary.h"
#include "editor/session/model/terms.h"
#include "editor/session/model/verdict.h"

#include <numeric>

namespace waygate {

std::string joinedWith(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(text.empty() || part.empty() ? "" : separator).append(part);
    }
    return text;
}

std::string episodeDetails(const Episode& episode, const Translator& translator) {
    const auto nameOrNothing = [&](const auto& word) { return word ? termFor(nameOf(*word)).words(translator) : ""; };
    const bool onlyId = episode.reason.empty() && episode.teleportId;
    return joinedWith({onlyId ? "teleportId " + std::to_string(*episode.teleportId) : episode.reason,
                       nameOrNothing(episode.flow), episode.rule ? "ruleId " + std::to_string(*episode.rule) : "",
                       nameOrNothing(episode.rebornSource), nameOrNothing(episode.mode),
                       episode.mode ? episode.level : ""},
                      ", ");
}

std::vector<std::string> findingTermsOf(const Report& report, const Episode& episode, const Translator& translator) {
    std::vector<std::string> terms;
    for (const std::size_t index : episode.findings) {
        if (std::string term = termFor(report.findings[index].code).words(translator);
            std::ranges::count(terms, term) == 0) {
            terms.push_back(std::move(term));
        }
    }
    return terms;
}

std::string placeOf(const Report& report, const Evidence& evidence) {
    if (evidence.line == 0 || evidence.source >= report.sources.size() ||
        report.sources[evidence.source].file.empty()) {
        return clockText(evidence.timeMs);
    }
    return report.sources[evidence.source].file + ":" + std::to_string(evidence.line);
}

Message blindSpotWords(const BlindSpot& spot) {
    std::vector<std::string> names;
    for (const EventKind kind : spot.rules) {
        if (specOf(kind).origin == EventOrigin::Script) {
            names.emplace_back(specOf(kind).name);
        }
    }
    if (names.empty()) {
        return spot.message;
    }
    return Text("report.blind_spot", "{sentence} A rule that would tell: {rules}.")
        .with("sentence", spot.message)
        .with("rules", joinedWith(names, ", "));
}

std::vector<std::string> blindSpotSentences(const Report& report, const Translator& translator) {
    std::vector<std::string> sentences;
    std::map<std::string, std::vector<std::string>> playersBySentence;
    for (const BlindSpot& spot : report.blindSpots) {
        const auto [entry, added] = playersBySentence.try_emplace(blindSpotWords(spot).words(translator));
        entry->second.push_back(report.sources.empty() ? "" : report.sources[spot.source].player);
        if (added) {
            sentences.push_back(entry->first);
        }
    }
    for (std::string& sentence : sentences) {
        if (const auto& players = playersBySentence[sentence]; players.size() < report.sources.size()) {
            sentence = joinedWith({joinedWith(players, ", "), sentence}, ": ");
        }
    }
    return sentences;
}

std::vector<Message> episodeColumnTitles() {
    return {Text("report.column.number", "No."),        Text("report.column.start", "Start"),
            Text("report.column.player", "Player"),     Text("report.column.kind", "Kind"),
            Text("report.column.details", "Details"),   Text("report.column.mask_path", "Mask path"),
            Text("report.column.duration", "Duration"), Text("report.column.outcome", "Outcome"),
            Text("report.column.findings", "Findings")};
}

std::vector<std::string> episodeCells(const Report& report, std::size_t index, const Translator& translator) {
    const Episode& episode = report.episodes[index];
    const bool timed = episode.endMs && episode.outcome != Outcome::Unknown;
    const auto term = [&](auto value) { return termFor(nameOf(value)).words(translator); };
    return {std::to_string(index + 1),
            clockText(episode.startMs),
            episode.player,
            term(episode.kind),
            episodeDetails(episode, translator),
            episode.maskPath ? term(*episode.maskPath) : "-",
            timed ? durationWords(*episode.durationMs()).words(translator) : "-",
            term(episode.outcome),
            joinedWith(findingTermsOf(report, episode, translator), ", ")};
}

std::vector<std::vector<std::string>> maskPathRows(const Report& report, const Translator& translator) {
    const auto words = [&](const Message& message) { return message.words(translator); };
    const auto time = [&](std::optional<Millis> ms) { return ms ? words(durationWords(*ms)) : "-"; };
    std::vector<std::vector<std::string>> rows{
        {words(Text("report.summary.mask_path", "Mask path")), words(Text("report.summary.count", "Teleports")),
         words(Text("report.summary.median", "Median")), words(Text("report.summary.worst", "Worst"))}};
    for (const MaskPathSummary& row : summariseMaskPaths(report.episodes)) {
        rows.push_back(
            {words(termFor(nameOf(row.path))), std::to_string(row.count), time(row.medianMs), time(row.worstMs)});
    }
    return rows;
}

Message severityWords(Severity severity) {
    return severity == Severity::Error ? Text("report.error", "error") : Text("report.warning", "warning");
}

Message passedOverWords(const Report& report) {
    return Text("report.passed_over", "Files that are not named like a log or an archive, and were not read: {count}.")
        .with("count", report.passedOver);
}

Message logWords(const LogSummary& log) {
    Message counts = Text("report.log", "{file}: {encoding}; lines: {lines}, warnings: {warnings}, errors: {errors}")
                         .with("file", log.file)
                         .with("encoding", log.encoding)
                         .with("lines", log.lines)
                         .with("warnings", log.warnings)
                         .with("errors", log.errors);
    if (log.scriptWarnings + log.scriptErrors > 0) {
        counts = Text("report.log.script", "{log}; script warnings: {warnings}, script errors: {errors}")
                     .with("log", counts)
                     .with("warnings", log.scriptWarnings)
                     .with("errors", log.scriptErrors);
    }
    if (!log.build.empty()) {
        counts = Text("report.log.build", "{log}; build {build}").with("log", counts).with("build", log.build);
    }
    return log.offsetMs == 0 ? counts
                             : Text("report.log.shifted", "{log}; its clock is moved by {ms} ms")
                                   .with("log", counts)
                                   .with("ms", log.offsetMs);
}

} // namespace waygate
