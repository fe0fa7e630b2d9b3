#pragma once

#include "runtime/base/assertion.h"

#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace waygate {

/// Random numbers by SplitMix64. The standard's distributions differ between libraries, and a seed must mean the same
/// everywhere.
class Dice {
public:
    Dice(std::uint64_t seed, std::uint64_t stream) : state_(seed) {
        state_ = next() ^ stream;
        state_ = next();
    }

    /// A number from `least` to `most`, both included.
    std::int64_t between(std::int64_t least, std::int64_t most) {
        WAYGATE_ASSERT(least <= most);
        return least + static_cast<std::int64_t>(next() % (static_cast<std::uint64_t>(most - least) + 1));
    }

    bool oneIn(std::int64_t count) { return between(1, count) == 1; }

    template <class Values>
    const auto& pick(const Values& values) {
        return *std::next(values.begin(), between(0, std::ssize(values) - 1));
    }

    template <class Value>
    Value oneOf(std::initializer_list<Value> values) {
        return pick(values);
    }

    template <class Enum>
    Enum any() {
        return static_cast<Enum>(between(0, std::ssize(enumNames(Enum{})) - 1));
    }

private:
    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t state_;
};

} // namespace waygate
