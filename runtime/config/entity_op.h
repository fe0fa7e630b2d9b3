#pragma once

#include <array>

namespace waygate {

enum class EntityOp { Create, Move, Remove };
constexpr auto enumNames(EntityOp /*tag*/) {
    return std::array{"create", "move", "remove"};
}

} // namespace waygate
