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
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes_.data()));
        const __m128i outside =
            _mm_or_si128(_mm_cmplt_epi8(bytes, _mm_set1_epi8(low)), _mm_cmpgt_epi8(bytes, _mm_set1_epi8(high)));
        return static_cast<std::uint32_t>(_mm_movemask_epi8(outside)) ^ 0xffffU;
#else
        std::uint32_t mask = 0;
        for (std::size_t at = 0; at < size; ++at) {
            mask |= (bytes_[at] >= low && bytes_[at] <= high ? 1U : 0U) << at;
        }
        return mask;
#endif
    }

    [[nodiscard]] std::uint32_t equal(char byte) const { return within(byte, byte); }

private:
    std::array<char, size> bytes_{};
};

} // namespace waygate
