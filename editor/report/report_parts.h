#pragma once

#include "editor/session/model/report.h"

namespace waygate {

// What the text, the page and the table have in common.

/// "quest, seamless", "rule 1, server" or "hard, /Game/Maps/Harbour".
std::string episodeDetails(const Episode& episode, const Translator& translator);

/// An episode's findings, once each. With no translator, they are the codes.
std::vector<std::string> findingTermsOf(const Report& report, const Episode& episode, const Translator& translator);

/// "Client.log:12", or the time if the event has no line.
std::string placeOf(const Report& report, const Evidence& evidence);

/// The blind spot's sentence, and which rule would tell it.
Message blindSpotWords(const BlindSpot& spot);
/// Several logs of one game have the same gaps, so each sentence stands once, with whom it concerns.
std::vector<std::string> blindSpotSentences(const Report& report, const Translator& translator);

std::string joinedWith(const std::vector<std::string>& parts, std::string_view separator);

/// The titles of the columns that the text and the page share, and an episode's cells under them.
std::vector<Message> episodeColumnTitles();
std::vector<std::string> episodeCells(const Report& report, std::size_t index, const Translator& translator);
std::vector<std::vector<std::string>> maskPathRows(const Report& report, const Translator& translator);

Message severityWords(Severity severity);
Message logWords(const LogSummary& log);
Message passedOverWords(const Report& report);

} // namespace waygate
