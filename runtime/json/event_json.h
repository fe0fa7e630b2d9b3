#pragma once

#include "runtime/events/event.h"
#include "runtime/json/json_line.h"
#include "runtime/json/json_writer.h"

namespace waygate {

/// About 30,000 years: any clock fits, and no sum of two times overflows.
inline constexpr Millis latestEventMs = 1'000'000'000'000'000;

/// Writes `"t":1040,"event":"black_opened","owner":"teleport"` into an open object.
void writeEventMembers(JsonWriter& json, const Event& event);

/// Reads the time, the kind and the fields. Keys that are no field are ignored; a field of the wrong type is an error.
Result<Event> eventFromJson(const JsonLine& line);

} // namespace waygate
