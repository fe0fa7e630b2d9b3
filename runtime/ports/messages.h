#pragma once

#include "runtime/config/entity_op.h"
#include "runtime/config/level.h"

#include <variant>

namespace waygate {

// What the client and the server tell each other. The host turns these into its own protocol's packets.

/// WorldTeleportCSReq (23707)
struct TeleportRequest {
    std::int64_t teleportId = 0;
};

/// WorldTeleportCSRsp
struct TeleportAnswer {
    std::int64_t teleportId = 0;
    int retcode = 0; ///< 0: accepted, and a notice follows
};

/// The teleport notice (15512)
struct TeleportNotice {
    std::string player;
    std::int64_t serverMoveVersion = 0; ///< grows with each of that player's teleports
    std::string reason;
    std::string level;
    Pose target;
    std::optional<bool> asksForBlack; ///< absent: as the reason's row says
    ShowInfo showInfo;
    FlowChoice flow = FlowChoice::Auto;
    std::optional<std::int64_t> teleportId; ///< of the request that this notice fulfils, if any
    std::int64_t party = 0;                 ///< the same for everyone who goes together
    std::vector<std::string> members;       ///< all of them; empty for a lone player
};

/// WorldClientSameSceneLoadDoneCSReq (14716)
struct LoadDoneRequest {
    std::int64_t serverMoveVersion = 0;
};

/// WorldClientSameSceneLoadDoneSCRsp (14717)
struct LoadDoneAnswer {
    std::int64_t serverMoveVersion = 0;
};

/// WorldFallingRebornCSReq, which carries only the rule.
struct RebornRequest {
    std::int64_t serial = 0; ///< not sent; a host that knows which request an answer is for may copy it there
    int ruleId = 0;
};

struct RebornAnswer {
    std::int64_t serial = 0;      ///< 0: for whichever reborn is waiting. With the request's, a late answer is ignored
    std::optional<Vec3> position; ///< all zeros means none
    std::optional<double> yawDeg;
};

struct EntityMessage {
    EntityOp op = EntityOp::Create;
    std::string id;
    std::string level;
    Vec3 position;
};

/// Not packets: the host reports these about the connection itself. A client starts out connected.
struct ConnectionLost {};
struct ConnectionRestored {};

using ClientMessage = std::variant<TeleportRequest, LoadDoneRequest, RebornRequest>;
using ServerMessage = std::variant<TeleportAnswer, TeleportNotice, LoadDoneAnswer, RebornAnswer, EntityMessage,
                                   ConnectionLost, ConnectionRestored>;

} // namespace waygate
