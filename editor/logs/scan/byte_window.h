#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define WAYGATE_HAS_SSE2
#endif

namespace waygate {

/// The first sixteen bytes of a text, padded with zeros, to be tested all at once. A loop over a short word costs a
/// mispredicted branch at its end, and a line's header has ten such words.
class ByteWindow {
public:
    static constexpr std::size_t size = 16;

    explicit ByteWindow(std::string_view text) {
        if (text.size() >= size) [[likely]] {
            std::memcpy(bytes_.data(), std::to_address(text.begin()), size);
        } else {
            text.copy(bytes_.data(), size);
        }
    }

    /// Bit n is set if byte n lies between the two, which are ASCII.
    [[nodiscard]] std::uint32_t within(char low, char high) const {
#ifdef WAYGATE_HAS_SSE2
        return bitsOf(between(loaded(), low, high));
#else
        std::uint32_t mask = 0;
        for (std::size_t at = 0; at < size; ++at) {
            mask |= (bytes_[at] >= low && bytes_[at] <= high ? 1U : 0U) << at;
        }
        return mask;
#endif
    }

    [[nodiscard]] std::uint32_t equal(char byte) const {
#ifdef WAYGATE_HAS_SSE2
        return bitsOf(_mm_cmpeq_epi8(loaded(), _mm_set1_epi8(byte)));
#else
        return within(byte, byte);
#endif
    }

    /// Letters, digits and underscores.
    [[nodiscard]] std::uint32_t word() const {
#ifdef WAYGATE_HAS_SSE2
        const __m128i letters = between(_mm_or_si128(loaded(), _mm_set1_epi8('a' - 'A')), 'a', 'z');
        return bitsOf(_mm_or_si128(_mm_or_si128(letters, between(loaded(), '0', '9')),
                                   _mm_cmpeq_epi8(loaded(), _mm_set1_epi8('_'))));
#else
        return within('a', 'z') | within('A', 'Z') | within('0', '9') | equal('_');
#endif
    }

private:
#ifdef WAYGATE_HAS_SSE2
    [[nodiscard]] __m128i loaded() const { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes_.data())); }
    static std::uint32_t bitsOf(__m128i flags) { return static_cast<std::uint32_t>(_mm_movemask_epi8(flags)); }

    /// Moves `high` to the largest signed byte, so that one comparison tests both ends.
    static __m128i between(__m128i bytes, char low, char high) {
        return _mm_cmpgt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8(static_cast<char>(INT8_MAX - high))),
                              _mm_set1_epi8(static_cast<char>(INT8_MAX - high + low - 1)));
    }
#endif

    std::array<char, size> bytes_{};
};

} // namespace waygate
