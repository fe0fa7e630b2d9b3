#pragma once

#include <array>

namespace waygate {

/// What the live link lost, as the `name` of a message_lost event.
enum class LinkLoss { Events, Line, Farewell };
constexpr auto enumNames(LinkLoss /*tag*/) {
    return std::array{"events", "line", "farewell"};
}

} // namespace waygate
