#pragma once

#include "runtime/base/enum_names.h"

#include <array>

namespace waygate {

// The words that events carry in their text fields.

enum class Flow { Light, Seamless, Fly, Fade, V2 };
constexpr auto enumNames(Flow /*tag*/) {
    return std::array{"light", "seamless", "fly", "fade", "v2"};
}

enum class Outcome { Completed, Superseded, Aborted, Refused, Failed, Unfinished, Unknown };
constexpr auto enumNames(Outcome /*tag*/) {
    return std::array{"completed", "superseded", "aborted", "refused", "failed", "unfinished", "unknown"};
}

enum class Cover { Black, Loading, Seamless };
constexpr auto enumNames(Cover /*tag*/) {
    return std::array{"black", "loading", "seamless"};
}

enum class Sequence { Seq1, Seq2, Seq3 };
constexpr auto enumNames(Sequence /*tag*/) {
    return std::array{"seq1", "seq2", "seq3"};
}

/// The five things that get called a teleport, and an attempt to join a server, which only a log shows. Their names are
/// also the owners of moves, locks and black.
enum class Mover { Teleport, Reborn, Blink, Move, Travel, Join };
constexpr auto enumNames(Mover /*tag*/) {
    return std::array{"teleport", "reborn", "blink", "move", "travel", "join"};
}

enum class RebornSource { Recorded, Server, Born };
constexpr auto enumNames(RebornSource /*tag*/) {
    return std::array{"recorded", "server", "born"};
}

/// What a teleport is waiting for.
enum class Phase {
    Idle,
    Leaving,
    Covering,
    Transition,
    Switching,
    Streaming,
    Probing,
    Holding,
    AwaitingSeq3,
    WindingUp,
    Uncovering
};
constexpr auto enumNames(Phase /*tag*/) {
    return std::array{"idle",    "leaving", "covering",      "transition", "switching", "streaming",
                      "probing", "holding", "awaiting_seq3", "winding_up", "uncovering"};
}

} // namespace waygate
