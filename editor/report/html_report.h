#pragma once

#include "editor/session/model/report.h"

namespace waygate {

/// The text of a source's line, counted from 1; empty if it is not at hand.
using LineReader = std::function<std::string(std::uint16_t source, std::int64_t line)>;

struct HtmlReportOptions {
    Translator translator;
    bool redact = true;
    std::vector<std::size_t> episodes; ///< the ones to draw; empty: up to 50, those with findings first
    LineReader readLine;               ///< without it, evidence is shown as the events that were read
};

/// One page that loads nothing and runs no script, with a timeline and the evidence for each episode.
/// `report` is the analysis of `recording`.
std::string htmlReport(const Recording& recording, const Report& report, const HtmlReportOptions& options = {});

} // namespace waygate
