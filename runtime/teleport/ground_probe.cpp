#include "runtime/teleport/ground_probe.h"

namespace waygate {

bool GroundProbe::tryOnce() {
    ++tries_;
    const RayHits hits = context_.cast(grid_);
    if (hits != std::exchange(hits_, hits)) {
        context_.recordDetail(EventKind::ProbeCast, {{Field::Position, grid_.top},
                                                     {Field::SpacingCm, grid_.spacingCm},
                                                     {Field::LengthCm, grid_.lengthCm},
                                                     {Field::Hits, std::int64_t{hits}},
                                                     {Field::Tries, tries_}});
    }
    if (hits == allRaysHit) {
        context_.record(EventKind::GroundConfirmed, {{Field::Tries, tries_}});
        return true;
    }
    if (tries_ == context_.constants().groundProbe.releaseAfterTries) {
        context_.record(EventKind::ProbeGaveUp, {{Field::Tries, tries_}});
        return true;
    }
    return false;
}

} // namespace waygate
