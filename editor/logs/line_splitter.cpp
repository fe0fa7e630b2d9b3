#include "editor/logs/line_splitter.h"

#include <bit>
#include <cstring>
#include <utility>

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#define WAYGATE_HAS_AVX2_PATH
#endif

namespace waygate {
namespace {

bool isAllAscii(std::string_view text) {
    std::uint64_t seen = 0;
    std::size_t at = 0;
    for (; at + sizeof seen <= text.size(); at += sizeof seen) {
        std::uint64_t word = 0;
        std::memcpy(&word, &text[at], sizeof word);
        seen |= word;
    }
    for (; at < text.size(); ++at) {
        seen |= static_cast<unsigned char>(text[at]);
    }
    return (seen & 0x8080'8080'8080'8080) == 0;
}

void appendEndsPortably(std::string_view text, std::vector<LineEnd>& ends) {
    std::size_t start = ends.empty() ? 0 : ends.back().at + 1;
    for (std::size_t end = text.find('\n', start); end != std::string_view::npos; end = text.find('\n', start)) {
        ends.push_back({static_cast<std::uint32_t>(end),
                        isAllAscii(text.substr(start, end - start)) ? LineBytes::Ascii : LineBytes::Unknown});
        start = end + 1;
    }
}

#ifdef WAYGATE_HAS_AVX2_PATH
[[gnu::target("avx2")]] std::uint64_t topBits(__m256i low, __m256i high) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(low)) |
           (std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(high))} << 32);
}

/// A bit for each of 64 bytes that is, as a signed number, greater than `limit`.
[[gnu::target("avx2")]] std::uint64_t greaterThan(__m256i low, __m256i high, char limit) {
    return topBits(_mm256_cmpgt_epi8(low, _mm256_set1_epi8(limit)), _mm256_cmpgt_epi8(high, _mm256_set1_epi8(limit)));
}

/// Leaves the last, partial block to the portable code.
[[gnu::target("avx2,bmi")]] void appendEndsWithAvx2(std::string_view text, std::vector<LineEnd>& ends) {
    constexpr std::size_t blockBytes = 64;
    const __m256i lineFeed = _mm256_set1_epi8('\n');
    std::uint64_t highInLine = 0;
    std::uint64_t oddInLine = 0;
    std::uint64_t leadsBefore = 0;
    std::uint64_t secondsBefore = 0;
    for (std::size_t at = 0; at + blockBytes <= text.size(); at += blockBytes) {
        const auto* block = reinterpret_cast<const __m256i*>(&text[at]);
        const __m256i low = _mm256_loadu_si256(block);
        const __m256i high = _mm256_loadu_si256(block + 1);
        std::uint64_t feeds = topBits(_mm256_cmpeq_epi8(low, lineFeed), _mm256_cmpeq_epi8(high, lineFeed));
        std::uint64_t highBytes = topBits(low, high);

        // After the leads E1 to EC, EE and EF, any two continuation bytes are well-formed.
        const std::uint64_t leads = (greaterThan(low, high, '\xe0') & ~greaterThan(low, high, '\xec')) |
                                    (greaterThan(low, high, '\xed') & ~greaterThan(low, high, '\xef'));
        const std::uint64_t continuations = ~greaterThan(low, high, '\xbf');
        const std::uint64_t seconds = (leads << 1) | (std::exchange(leadsBefore, leads) >> 63);
        const std::uint64_t thirds = ((seconds & ~feeds) << 1) | (std::exchange(secondsBefore, seconds & ~feeds) >> 63);
        std::uint64_t oddBytes = (continuations ^ (seconds | thirds)) | (highBytes & ~leads & ~continuations);

        for (; feeds != 0; feeds &= feeds - 1) {
            const std::uint64_t throughFeed = feeds ^ (feeds - 1);
            const int kind = static_cast<int>((highInLine | (highBytes & throughFeed)) != 0) +
                             static_cast<int>((oddInLine | (oddBytes & throughFeed)) != 0);
            ends.push_back({static_cast<std::uint32_t>(at + std::countr_zero(feeds)), static_cast<LineBytes>(kind)});
            highBytes &= ~throughFeed;
            oddBytes &= ~throughFeed;
            highInLine = oddInLine = 0;
        }
        highInLine |= highBytes;
        oddInLine |= oddBytes;
    }
}
#endif

} // namespace

void findLineEnds(std::string_view text, std::vector<LineEnd>& ends, [[maybe_unused]] Instructions instructions) {
    ends.clear();
#ifdef WAYGATE_HAS_AVX2_PATH
    if (instructions == Instructions::Best && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
        appendEndsWithAvx2(text, ends);
    }
#endif
    appendEndsPortably(text, ends);
}

} // namespace waygate
