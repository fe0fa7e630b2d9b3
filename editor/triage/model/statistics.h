#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace waygate {

/// The value below which that share of the sorted values lies, between the two nearest. There must be at least one.
double quantileOf(std::span<const double> sorted, double share);

double medianOf(std::vector<double> values);

/// How many of a sample's sessions something struck.
struct Proportion {
    std::int64_t struck = 0;
    std::int64_t of = 0;

    [[nodiscard]] double share() const { return of > 0 ? static_cast<double>(struck) / static_cast<double>(of) : 0; }
    bool operator==(const Proportion&) const = default;
};

struct TestResult {
    double p = 1;      ///< two-sided
    double leastP = 1; ///< the smallest that samples of these sizes could have given
};

/// Fisher's exact test, with the smaller tail doubled.
TestResult fisherTest(Proportion first, Proportion second);

/// The Mann-Whitney U test, by its normal approximation with corrections for ties and continuity.
TestResult mannWhitneyTest(std::span<const double> first, std::span<const double> second);

/// Which of the tests are significant by Holm's method, so that the chance of any false alarm among them all is at
/// most `level`. A test that could not have reached `level` does not count against the others.
std::vector<bool> significantAmong(std::span<const TestResult> tests, double level);

} // namespace waygate
