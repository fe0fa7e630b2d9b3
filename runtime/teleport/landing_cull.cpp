#include "runtime/teleport/landing_cull.h"

namespace waygate {

LandingCull::LandingCull(Context& context, Vec3 target) : context_(context) {
    const double widthCm = 2 * context.constants().character.capsuleRadiusCm;
    const double descentCm = context.constants().sequence.landingCullHeightCm;
    // From just above the feet, so that a prop which the character lands on stays.
    const double bottomCm = 1 - context.constants().character.capsuleHalfHeightCm;
    props_ = context.world.cullablePropsIn(
        {raised(target, (descentCm + bottomCm) / 2), {widthCm, widthCm, descentCm - bottomCm}});
    setHidden(true);
}

void LandingCull::setHidden(bool hidden) {
    for (const std::string& prop : props_) {
        context_.world.setPropHidden(prop, hidden);
    }
    if (!props_.empty()) {
        context_.record(hidden ? EventKind::PropsHidden : EventKind::PropsShown, {{Field::Names, joinNames(props_)}});
    }
}

} // namespace waygate
