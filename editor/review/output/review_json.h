#pragma once

#include "editor/review/review.h"

namespace waygate {

class JsonWriter;

/// The members that `check --against` adds to the report.
void writeReviewMembers(JsonWriter& json, const Review& review, const Translator& translator);

} // namespace waygate
