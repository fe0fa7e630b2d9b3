#include "runtime/ports/context.h"

namespace waygate {

void Context::recordDetail(EventKind kind, std::initializer_list<EventField> fields) const {
    if (log.wantsDetails()) {
        record(kind, fields);
    }
}

RayHits Context::cast(const ProbeGrid& grid) const {
    RayHits hits = 0;
    RayHits bit = 1;
    for (const Vec3& start : grid.starts()) {
        if (world.traceDown(start, grid.lengthCm) != GroundHit::Nothing) {
            hits |= bit;
        }
        bit <<= 1U;
    }
    return hits;
}

Deadline::Deadline(const Context& context, const char* name, Millis durationMs)
    : context_(context), name_(name), dueMs_(context.nowMs() + durationMs) {
    context_.recordDetail(EventKind::TimerSet, {{Field::Name, name_}, {Field::DurationMs, durationMs}});
}

Deadline::~Deadline() {
    context_.recordDetail(EventKind::TimerCleared, {{Field::Name, name_}});
}

std::string joinNames(const std::vector<std::string>& names) {
    std::string joined;
    for (const std::string& name : names) {
        joined += (joined.empty() ? "" : ",") + name;
    }
    return joined;
}

} // namespace waygate
