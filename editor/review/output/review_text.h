#pragma once

#include "editor/review/review.h"

namespace waygate {

/// What stands above the new findings in a terminal: the nodes, what is fixed, and what was not compared.
std::string reviewText(const Review& review, const Translator& translator = {});

} // namespace waygate
