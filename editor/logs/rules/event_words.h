#pragma once

#include "editor/logs/rules/rule_candidates.h"

namespace waygate {

// Guesses from the words, English or Chinese, that games tend to use. They order and prefill; they never classify.

std::optional<EventKind> guessEvent(std::string_view prefix);

/// Whether a line's key is a usual name for the field.
bool soundsLikeField(std::string_view key, Field field);

/// "teleport" or "reborn", if a game's name for an owner of black means one of them.
std::optional<Mover> guessOwner(std::string_view name);

/// From 1 up: how much a line sounds like one of a cover.
double coverWeight(const RuleCandidate& candidate);

/// From 0 up: how much a line sounds like the start of a teleport.
double startWeight(const RuleCandidate& candidate);

} // namespace waygate
