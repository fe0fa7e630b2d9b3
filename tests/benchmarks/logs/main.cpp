// Writes the seeded log that compare.py measures, and times the editor's part of opening one.

#include "editor/logs/guessing/suggestions.h"
#include "editor/logs/input/log_inputs.h"
#include "editor/logs/set/log_search.h"
#include "runtime/base/numbers.h"
#include "runtime/events/log_line.h"
#include "tests/support/log_fixtures/log_fixtures.h"
#include "tests/support/log_fixtures/simulated_session.h"
#include "tests/support/log_fixtures/strange_logs.h"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>

namespace waygate {
namespace {

constexpr int noiseLinesPerEvent = 99;

/// The built-in rules, with each one's last prefix in front, where the writer takes it from.
LogRules lastPrefixesFirst() {
    LogRules rules;
    for (EffectiveRule& each : effectiveRules({})) {
        std::ranges::reverse(each.rule.prefixes);
        rules.rules.push_back(std::move(each.rule));
    }
    return rules;
}

/// Every built-in prefix once, then a simulated session again and again, in Chinese and in English by turns.
void writeLog(const char* path, std::uint64_t bytes) {
    std::ofstream file(path, std::ios::binary);
    std::array writers{LogLineWriter(), LogLineWriter(lastPrefixesFirst())};
    std::string text;
    for (LogLineWriter& writer : writers) {
        for (const EventSpec& spec : eventTable()) {
            if (const auto line =
                    spec.kind == EventKind::RecordEnded ? std::nullopt : writer.line({.kind = spec.kind})) {
                text += *line + "\n";
            }
        }
    }
    const std::vector<Event> session = test::simulatedSession().events;
    test::LogNoise noise(1);
    Millis nowMs = 0;
    for (std::int64_t round = 0; static_cast<std::uint64_t>(file.tellp()) < bytes && file; ++round) {
        for (Event event : session) {
            if (event.kind == EventKind::SessionStarted || event.kind == EventKind::RecordEnded) {
                continue;
            }
            event.timeMs += round * session.back().timeMs;
            if (const std::optional<std::int64_t> version = event.integer(Field::Version)) {
                event.set({Field::Version, *version + round * 100});
            }
            for (int line = 0; line < noiseLinesPerEvent; ++line) {
                noise.append(text, nowMs + (event.timeMs - nowMs) * line / noiseLinesPerEvent);
            }
            nowMs = event.timeMs;
            text += *writers.at(round % 2).line(event) + "\n";
        }
        file << text;
        text.clear();
    }
}

/// The logs on which the clicks to a verdict are counted.
void writeStrangeLogs(const std::filesystem::path& folder) {
    for (const test::StudioWording& wording : test::studioWordings()) {
        std::ofstream(folder / (wording.name + ".log"), std::ios::binary) << test::strangeLog(wording).text;
    }
}

void printPrefixes() {
    for (const EffectiveRule& rule : effectiveRules({})) {
        for (const LogPattern& pattern : rule.patterns) {
            std::cout << pattern.beginning << '\n';
        }
    }
}

template <class Step>
auto timed(const char* name, Step step) {
    const auto start = std::chrono::steady_clock::now();
    auto result = step();
    std::cout << name << ": "
              << std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() << " ms\n";
    return result;
}

void timeEditorSteps(const std::filesystem::path& path) {
    timed("first lines", [&] { return firstLines(path); });

    timed("scan", [&] { return *openLogs({&path, 1}, {}); });
    const LogSet logs = timed("scan with the index", [&] { return *openLogs({&path, 1}, {}, LineIndexing::With); });
    timed("search", [&] { return *findLines(logs, 0, {.text = "black opened"}); });
    timed("candidates", [&] { return suggestRules(logs, *takeCensus(logs), 50); });
}

} // namespace
} // namespace waygate

int main(int count, char** arguments) {
    const std::string_view command = count > 1 ? arguments[1] : "";
    if (command == "write" && count == 4) {
        waygate::writeLog(arguments[2], waygate::parseInteger(arguments[3]).value_or(0));
    } else if (command == "steps" && count == 3) {
        waygate::timeEditorSteps(arguments[2]);
    } else if (command == "strange" && count == 3) {
        waygate::writeStrangeLogs(arguments[2]);
    } else if (command == "prefixes") {
        waygate::printPrefixes();
    } else {
        std::cerr << "usage: bench_logs write FILE BYTES | steps FILE | strange FOLDER | prefixes\n";
        return 2;
    }
    return 0;
}
