// Measures the diagnosis of degraded logs against the simulator: bench_diagnosis [SESSIONS [SEED [FIRST [FOLDER]]]].
#include "tests/support/degraded_logs/degraded_logs.h"

#include <QTemporaryDir>

#include <iostream>

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const auto number = [&](std::size_t index, std::int64_t usual) {
        return index < arguments.size() ? QString::fromStdString(arguments[index]).toLongLong() : usual;
    };
    const QTemporaryDir scratch;
    const waygate::test::DiagnosisRates rates =
        waygate::test::measureDiagnosis(static_cast<std::uint64_t>(number(1, 1)), number(2, 0), number(0, 10000),
                                        arguments.size() > 3 ? arguments[3] : scratch.path().toStdString());
    for (const std::string& failure : rates.failures) {
        std::cout << failure << '\n';
    }
    std::cout << "stranded players: " << rates.stranded << "; with a finding: " << rates.strandedWithFinding
              << "; only under cannot_tell: " << rates.strandedWithBlindSpot
              << "\nhealthy sessions: " << rates.healthySessions << "; with an error: " << rates.healthyWithError
              << '\n';
    return rates.failures.empty() ? 0 : 1;
}
