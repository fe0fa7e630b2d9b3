#pragma once

#include "runtime/base/message.h"
#include "runtime/config/log_rules.h"

#include <optional>

namespace waygate {

struct RuleFault {
    std::string address; ///< in log_rules.yaml, such as "rules.2.event"
    Message cause;
};

/// The first thing that keeps these rules from working as their author meant.
std::optional<RuleFault> faultOfRules(const LogRules& rules);

} // namespace waygate
