#include "editor/document/open_world/hills.h"

#include "editor/base/job.h"

namespace waygate {
namespace {

/// From -1 to 1.
float latticeValue(std::size_t x, std::size_t y, std::uint32_t seed) {
    auto bits = static_cast<std::uint32_t>(x * 0x9E3779B1U + y * 0x85EBCA77U + seed * std::size_t{0xC2B2AE3DU});
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
    return static_cast<float>(bits >> 8U) / (1U << 23U) - 1;
}

float smoothShare(std::size_t at, std::size_t period) {
    const float share = static_cast<float>(at % period) / static_cast<float>(period);
    return share * share * (3 - 2 * share);
}

/// Adds one row of value noise whose features are `period` samples wide.
void addNoise(std::vector<float>& row, std::size_t y, std::size_t period, float height, std::uint32_t seed) {
    const auto valueAt = [&](std::size_t x) {
        return height * std::lerp(latticeValue(x, y / period, seed), latticeValue(x, y / period + 1, seed),
                                  smoothShare(y, period));
    };
    std::vector<float> shares(period);
    for (std::size_t at = 0; at < period; ++at) {
        shares[at] = smoothShare(at, period);
    }
    for (std::size_t first = 0; first < row.size(); first += period) {
        const float left = valueAt(first / period);
        const float rise = valueAt(first / period + 1) - left;
        for (std::size_t at = 0; at < std::min(period, row.size() - first); ++at) {
            row[first + at] += left + rise * shares[at];
        }
    }
}

} // namespace

Heightfield generateHills(std::size_t samplesPerSide, std::uint32_t seed) {
    constexpr float samplesPerMetre = 128;
    Heightfield field{samplesPerSide, samplesPerSide};
    field.samples.resize(samplesPerSide * samplesPerSide);
    forEachInParallel(samplesPerSide, {}, [&](std::size_t y) {
        std::vector<float> landM(samplesPerSide);
        std::vector<float> cragsM(samplesPerSide);
        addNoise(landM, y, 1100, 110, seed);
        addNoise(landM, y, 290, 24, seed + 1);
        addNoise(landM, y, 70, 3, seed + 2);
        addNoise(cragsM, y, 130, 45, seed + 3);
        addNoise(cragsM, y, 37, 12, seed + 4);
        addNoise(cragsM, y, 9, 1.2F, seed + 5);
        for (std::size_t x = 0; x < samplesPerSide; ++x) {
            const float wildness = std::clamp((landM[x] - 10) / 70, 0.05F, 1.0F);
            field.samples[y * samplesPerSide + x] =
                static_cast<std::uint16_t>(32768 + (landM[x] + wildness * cragsM[x]) * samplesPerMetre);
        }
    });
    return field;
}

} // namespace waygate
