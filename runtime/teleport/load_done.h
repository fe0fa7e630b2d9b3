#pragma once

#include "runtime/ports/context.h"

namespace waygate {

/// Tells the server that this client is ready, and again up the ladder until it answers or the window ends.
/// It outlives the teleport, because a lone player goes on while it retries.
class LoadDone {
public:
    explicit LoadDone(Context& context) : context_(context) {}

    void send(std::int64_t serverMoveVersion);
    void receive(const LoadDoneAnswer& answer);
    void cancel(const char* cause);

    [[nodiscard]] bool pending() const { return ladder_.running(); }

private:
    Routine climbLadder(LoadDoneConstants constants);
    void recordCancelled(const char* cause) const;

    Context& context_;
    std::int64_t version_ = 0;
    Routine ladder_;
};

} // namespace waygate
