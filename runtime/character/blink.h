#pragma once

#include "runtime/ports/context.h"

namespace waygate {

/// A combat skill's displacement: vanish, move, appear. No server and no cover take part.
class Blink {
public:
    explicit Blink(Context& context) : context_(context) {}

    /// False if it is refused, because the target is over a void.
    bool start(Vec3 target);
    void abort();
    [[nodiscard]] bool active() const { return routine_.running(); }

private:
    Routine run(Vec3 target);
    void finish(Outcome outcome) const;

    Context& context_;
    Routine routine_;
};

} // namespace waygate
