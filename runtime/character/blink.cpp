#include "runtime/character/blink.h"

#include "runtime/character/movement.h"

namespace waygate {
namespace {

class Vanished {
public:
    explicit Vanished(CharacterPort& character) : character_(character) { character_.setVisible(false); }
    Vanished(const Vanished&) = delete;
    Vanished& operator=(const Vanished&) = delete;
    ~Vanished() { character_.setVisible(true); }

private:
    CharacterPort& character_;
};

} // namespace

bool Blink::start(Vec3 target) {
    context_.record(EventKind::BlinkStarted, {{Field::Level, context_.level}, {Field::Position, target}});
    if (context_.world.traceDown(target, context_.constants().blink.groundDepthCm) == GroundHit::Nothing) {
        finish(Outcome::Refused);
        return false;
    }
    routine_ = run(target);
    return true;
}

void Blink::abort() {
    if (active()) {
        routine_.cancel();
        finish(Outcome::Aborted);
    }
}

Routine Blink::run(Vec3 target) {
    {
        const Vanished vanished(context_.character);
        co_await context_.scheduler.sleep(context_.constants().blink.vanishMs);
        writePosition(context_, Mover::Blink, {target, context_.character.pose().yawDeg});
    }
    co_await context_.scheduler.sleep(context_.constants().blink.appearMs);
    finish(Outcome::Completed);
}

void Blink::finish(Outcome outcome) const {
    context_.record(EventKind::BlinkFinished, {{Field::Outcome, outcome}});
}

} // namespace waygate
