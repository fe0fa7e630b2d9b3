#pragma once

#include <cstddef>

namespace waygate {

/// Converts to the type of any member. It is only named, never called.
struct AnyMember {
    template <class Value>
    operator Value() const;
};

/// The number of data members of a plain struct, so that a table can assert that it lists them all.
template <class Struct, class... Counted>
constexpr std::size_t memberCount() {
    if constexpr (requires { Struct{Counted{}..., AnyMember{}}; }) {
        return memberCount<Struct, Counted..., AnyMember>();
    } else {
        return sizeof...(Counted);
    }
}

} // namespace waygate
