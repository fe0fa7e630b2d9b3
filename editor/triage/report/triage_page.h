#pragma once

#include "editor/base/output_file.h"
#include "editor/triage/model/triage.h"

namespace waygate {

/// One page with charts, which loads nothing and runs no script. Its size is bounded, however many logs there were.
std::string triagePage(const Triage& triage, const Project& project, const Translator& translator = {});

/// Keeps an output away from the files that the play-test was read from.
void protectInputs(const PlayTest& playTest, OutputGuard& guard);

} // namespace waygate
