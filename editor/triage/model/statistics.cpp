#include "editor/triage/model/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace waygate {
namespace {

/// The chance of each number of struck sessions in the first sample, from `least` on, if both samples are alike.
std::vector<double> hypergeometricChances(Proportion first, Proportion second, std::int64_t least) {
    const std::int64_t struck = first.struck + second.struck;
    // Logarithms, since the chances span more than a double holds.
    std::vector<double> chances{0};
    for (std::int64_t count = least; count < std::min(struck, first.of); ++count) {
        const double more = static_cast<double>(first.of - count) * static_cast<double>(struck - count);
        const double fewer = static_cast<double>(count + 1) * static_cast<double>(second.of - struck + count + 1);
        chances.push_back(chances.back() + std::log(more / fewer));
    }
    const double greatest = std::ranges::max(chances);
    std::ranges::transform(chances, chances.begin(), [&](double chance) { return std::exp(chance - greatest); });
    const double sum = std::accumulate(chances.begin(), chances.end(), 0.0);
    std::ranges::transform(chances, chances.begin(), [&](double chance) { return chance / sum; });
    return chances;
}

} // namespace

double quantileOf(std::span<const double> sorted, double share) {
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - std::floor(place));
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return quantileOf(values, 0.5);
}

TestResult fisherTest(Proportion first, Proportion second) {
    const std::int64_t least = std::max<std::int64_t>(0, first.struck + second.struck - second.of);
    const std::vector<double> chances = hypergeometricChances(first, second, least);
    const auto seen = chances.begin() + (first.struck - least);
    const double tail =
        std::min(std::accumulate(chances.begin(), seen + 1, 0.0), std::accumulate(seen, chances.end(), 0.0));
    return {std::min(1.0, 2 * tail), std::min(1.0, 2 * std::min(chances.front(), chances.back()))};
}

TestResult mannWhitneyTest(std::span<const double> first, std::span<const double> second) {
    std::vector<double> pooled(first.begin(), first.end());
    pooled.insert(pooled.end(), second.begin(), second.end());
    std::ranges::sort(pooled);
    if (first.empty() || second.empty() || pooled.front() == pooled.back()) {
        return {};
    }
    double rankSum = 0;
    for (const double value : first) {
        const auto equal = std::ranges::equal_range(pooled, value);
        rankSum += static_cast<double>(equal.begin() - pooled.begin()) + static_cast<double>(equal.size() + 1) / 2;
    }
    double ties = 0;
    for (auto from = pooled.begin(); from != pooled.end();) {
        const auto to = std::upper_bound(from, pooled.end(), *from);
        const auto count = static_cast<double>(to - from);
        ties += count * count * count - count;
        from = to;
    }
    const auto all = static_cast<double>(pooled.size());
    const auto own = static_cast<double>(first.size());
    const double pairs = own * (all - own);
    const double variance = pairs / 12 * (all + 1 - ties / (all * (all - 1)));
    const auto chanceOf = [&](double offMean) {
        return std::erfc(std::max(0.0, offMean - 0.5) / std::sqrt(2 * variance));
    };
    return {chanceOf(std::abs(rankSum - own * (own + 1) / 2 - pairs / 2)), chanceOf(pairs / 2)};
}

std::vector<bool> significantAmong(std::span<const TestResult> tests, double level) {
    std::vector<std::size_t> counted;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        if (tests[index].leastP <= level) {
            counted.push_back(index);
        }
    }
    std::ranges::stable_sort(counted, {}, [&](std::size_t index) { return tests[index].p; });
    std::vector<bool> significant(tests.size());
    for (std::size_t rank = 0;
         rank < counted.size() && tests[counted[rank]].p <= level / static_cast<double>(counted.size() - rank);
         ++rank) {
        significant[counted[rank]] = true;
    }
    return significant;
}

} // namespace waygate
