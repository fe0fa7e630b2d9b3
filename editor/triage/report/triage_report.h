#pragma once

#include "editor/report/json_report.h"
#include "editor/triage/model/triage.h"

namespace waygate {

/// The report that every command gives, with one finding for each group.
Report reportOf(const Triage& triage);

/// The members that triage adds to that report's JSON.
void writeTriageMembers(JsonWriter& json, const Triage& triage, const Project& project);

/// What a person reads above that report: the notes, the teleports, the hot spots and the unreadable logs.
std::string triageText(const Triage& triage, const Project& project, const Translator& translator = {});

} // namespace waygate
