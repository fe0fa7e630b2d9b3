#pragma once

#include "editor/logs/set/log_set.h"

#include <QString>

namespace waygate {

/// What some rules would change in the verdicts.
struct AnswerPreview {
    QString words;
    bool addsErrors = false;
};

/// Reads the logs again under `rules`, and compares.
Result<AnswerPreview> previewOf(const LogSet& logs, const LogRules& rules, const JobControl& control);

} // namespace waygate
