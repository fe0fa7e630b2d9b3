#pragma once

#include "editor/session/model/report.h"

namespace waygate {

struct CsvReportOptions {
    Translator translator;
    bool redact = true;
};

/// One row for each episode, in UTF-8 with the byte-order mark that Excel needs.
std::string episodesCsv(const Report& report, const CsvReportOptions& options = {});

} // namespace waygate
