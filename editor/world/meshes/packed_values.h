#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

namespace waygate {

/// Plain values as the bytes that they have in memory, for a pipe, a digest or a cache on this machine.
struct Packer {
    std::string bytes;

    template <class Value>
        requires std::is_trivially_copyable_v<Value>
    void put(const Value& value) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }

    template <class List>
    void putList(const List& list) {
        static_assert(std::is_trivially_copyable_v<typename List::value_type>);
        put(std::uint64_t{list.size()});
        bytes.append(reinterpret_cast<const char*>(list.data()), list.size() * sizeof(typename List::value_type));
    }
};

/// Takes back what a Packer was given, in the same order. Once the bytes run short, values stay as they are.
struct Unpacker {
    std::string_view bytes;
    bool ranShort = false;

    template <class Value>
    void take(Value& value) {
        copyTo(&value, sizeof value);
    }

    template <class List>
    void takeList(List& list) {
        std::uint64_t count = 0;
        take(count);
        ranShort = ranShort || count > bytes.size() / sizeof(typename List::value_type);
        list.resize(ranShort ? 0 : count);
        copyTo(list.data(), list.size() * sizeof(typename List::value_type));
    }

private:
    void copyTo(void* into, std::size_t size) {
        ranShort = ranShort || size > bytes.size();
        if (!ranShort && size > 0) {
            std::memcpy(into, bytes.data(), size);
            bytes.remove_prefix(size);
        }
    }
};

} // namespace waygate
