#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace waygate {

/// Stands for some bytes in a cache. It is fast to work out, and is no protection against an attacker.
struct ContentKey {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    static ContentKey ofBytes(std::span<const std::byte> bytes);

    template <class List>
    static ContentKey of(const List& list) {
        return ofBytes(std::as_bytes(std::span(list)));
    }

    auto operator<=>(const ContentKey&) const = default;
};

} // namespace waygate
