#pragma once

#include "editor/session/model/report.h"

namespace waygate {

class JsonWriter;

/// Writes the members that one command adds to the report.
using MoreMembers = std::function<void(JsonWriter&)>;

/// One JSON object and a line end. Its keys and codes never vary with the language; its sentences do.
std::string jsonReport(const Report& report, const Translator& translator = {}, const MoreMembers& more = {});

/// A further list of a check's findings, in the form of the report's own.
void writeFindings(JsonWriter& json, std::string_view name, const std::vector<Finding>& findings,
                   const Translator& translator);

} // namespace waygate
