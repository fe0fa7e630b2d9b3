#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace waygate::test {

/// How the diagnosis of degraded logs compares with what the simulator knows.
struct DiagnosisRates {
    /// Players who were covered, locked or falling for the last 10 s, and whose log was read.
    std::int64_t stranded = 0;
    std::int64_t strandedWithFinding = 0;
    std::int64_t strandedWithBlindSpot = 0; ///< and no finding
    std::int64_t healthySessions = 0;
    std::int64_t healthyWithError = 0;
    std::vector<std::string> failures; ///< a line for each broken rule
};

/// Plays the explorer's sessions of these numbers in the sample project. Half are cut short, and some get a fault that
/// never ends. Their logs are degraded as studios do, written to `folder` and diagnosed.
DiagnosisRates measureDiagnosis(std::uint64_t seed, std::int64_t firstRun, std::int64_t runs,
                                const std::string& folder);

} // namespace waygate::test
