#pragma once

#include "editor/triage/model/triage.h"

namespace waygate {

// The sentences that the text, the page and the window have in common.

/// The whole play-test in a line.
Message headlineOf(const Triage& triage);

/// What was left out or could not be judged, and what else limits the figures. The gaps of the logs are not among them.
std::vector<Message> notesOn(const Triage& triage);

/// "Builds: A (60), B (12)."
Message buildsWords(std::span<const BuildCount> builds);
/// "teleport 7 (to_beach)" or "harbour"; empty if neither is known.
Message placeWords(const FindingGroup& group);
Message teleportWords(std::optional<std::int64_t> teleportId, const std::string& node);
/// "12 of 60 (20%)"
Message rateWords(Proportion sessions);
Message changeWords(FindingChange change);
Message changeWords(PaceChange change);
Message kindWords(HotSpotKind kind);
/// "Client.log:12"
std::string exampleWords(const LogExample& example);

/// How many it struck and, in a comparison, how that has changed.
Message extentWords(const FindingGroup& group);
/// The most frequent few, with their counts if there are several.
Message causesWords(const FindingGroup& group);
Message adviceFor(const FindingGroup& group);

Message hotSpotWords(const HotSpot& spot);
/// What to do about it in that project.
Message remedyWords(const Project& project, const HotSpot& spot);
Message gapWords(const Triage& triage, const BlindSpotCount& gap);

} // namespace waygate
