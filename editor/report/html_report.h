#pragma once

#include "editor/base/output_file.h"
#include "editor/session/model/report.h"
#include "editor/session/session.h"

namespace waygate {

struct HtmlReportOptions {
    Translator translator;

    std::vector<std::size_t> episodes; ///< the ones to draw; empty: up to 50, those with findings first
    std::string note;                  ///< the tester's, shown as it is
};

/// One page that loads nothing and runs no script, with a timeline and the evidence for each episode.
/// The session's logs must have been indexed.
std::string htmlReport(const Session& session, const HtmlReportOptions& options = {});

/// The colours and type of every page.
std::string_view reportPageStyle();

extern const OutputKind htmlReportOutput;

} // namespace waygate
