#include "runtime/teleport/flow_choice.h"

namespace waygate {

Flow chooseFlow(const TeleportNotice& notice, bool asksForBlack, bool changesLevel) {
    if (notice.flow == FlowChoice::V2) {
        return Flow::V2;
    }
    if (notice.showInfo.enter == ShowType::Fade) {
        return Flow::Fade;
    }
    return asksForBlack || changesLevel ? Flow::Fly : Flow::Seamless;
}

} // namespace waygate
