#pragma once

#include "editor/session/model/report.h"

namespace waygate {

struct TextReportOptions {
    Translator translator;
    bool colour = false;            ///< ANSI colours, for a terminal
    std::size_t mostEpisodes = 200; ///< beyond it, those with findings come first and the rest are counted
    std::size_t mostFindings = 200;
};

/// Harmless lines with their columns aligned.
std::vector<std::string> alignedRows(std::vector<std::vector<std::string>> rows);

/// The report for a person. Nothing in it can steer a terminal.
std::string textReport(const Report& report, const TextReportOptions& options = {});

} // namespace waygate
