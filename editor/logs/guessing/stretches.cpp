#include "editor/logs/guessing/stretches.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace waygate {
namespace {

constexpr Millis leadMs = 500;
constexpr Millis afterEndMs = 3000;

std::vector<Landmark> landmarksAmongHits(const LogSet& logs,
                                         const std::function<std::optional<Landmark::Role>(const Event&)>& roleOf) {
    std::vector<Landmark> landmarks;
    for (std::size_t log = 0; log < logs.logs.size(); ++log) {
        for (const LogHit& hit : logs.logs[log].scan->hits) {
            if (const std::optional<Landmark::Role> role = roleOf(hit.event)) {
                landmarks.push_back({log, hit.event.line, *role});
            }
        }
    }
    return landmarks;
}

std::int64_t linesUpTo(const std::deque<LineMark>& marks, Millis timeMs) {
    return std::ranges::upper_bound(marks, timeMs, {}, [](const LineMark& mark) { return Millis{mark.timeMs}; }) -
           marks.begin();
}

} // namespace

std::vector<Landmark> landmarksOfTeleports(const LogSet& logs) {
    return landmarksAmongHits(logs, [](const Event& event) -> std::optional<Landmark::Role> {
        using enum Landmark::Role;
        switch (event.kind) {
        case EventKind::TeleportRequested: return Request;
        case EventKind::TeleportAnswered:
            return event.integer(Field::Retcode).value_or(0) != 0 ? std::optional(Refusal) : std::nullopt;
        case EventKind::TeleportStarted: return Start;
        case EventKind::RebornBelowMinZ:
        case EventKind::RebornKillVolume: return Fall;
        case EventKind::TeleportFinished: return Finish;
        default: return std::nullopt;
        }
    });
}

std::vector<Landmark> landmarksOfTravels(const LogSet& logs) {
    return landmarksAmongHits(logs, [](const Event& event) -> std::optional<Landmark::Role> {
        if (event.kind == EventKind::MapLoadStarted || event.kind == EventKind::SeamlessTravelStarted) {
            return Landmark::Role::Start;
        }
        const bool ends = event.kind == EventKind::MapLoadFinished || event.kind == EventKind::SeamlessTravelFinished;
        return ends ? std::optional(Landmark::Role::Finish) : std::nullopt;
    });
}

std::vector<Stretch> stretchesOf(const LineCensus& census, std::vector<Landmark> landmarks, Millis withoutEndMs) {
    using enum Landmark::Role;
    std::ranges::stable_sort(landmarks, {}, [](const Landmark& each) { return std::pair(each.log, each.line); });
    std::vector<Stretch> stretches;
    bool requested = false;
    for (const Landmark& landmark : landmarks) {
        const Millis timeMs = timeOfMark(census, landmark.log, landmark.line);
        Stretch* latest = !stretches.empty() && stretches.back().log == landmark.log ? &stretches.back() : nullptr;
        const auto lastLineBy = [&](Millis lastMs) { return linesUpTo(census.marks[landmark.log], lastMs); };
        const bool wasRequested = std::exchange(requested, landmark.role == Request);
        if (landmark.role == Finish || landmark.role == Refusal) {
            if (latest != nullptr && !latest->endMs && (landmark.role == Finish || wasRequested)) {
                latest->endMs = timeMs;
                latest->lastLine = lastLineBy(timeMs + afterEndMs);
                latest->whole = latest->whole && landmark.role == Finish;
            }
        } else if (latest != nullptr && landmark.role == Start && wasRequested && landmark.line <= latest->lastLine) {
            latest->startMs = timeMs;
        } else {
            std::int64_t firstLine = lastLineBy(timeMs - leadMs) + 1;
            if (latest != nullptr) {
                // The lead does not reach into a teleport that is still under way, or has only just ended.
                firstLine = timeMs - leadMs > latest->endMs.value_or(latest->startMs) ? firstLine : landmark.line;
                latest->lastLine = std::min(latest->lastLine, firstLine - 1);
            }
            stretches.push_back({landmark.log, firstLine, lastLineBy(timeMs + withoutEndMs), timeMs, std::nullopt,
                                 landmark.role != Fall});
        }
    }
    return stretches;
}

double chanceOfInside(const LineCensus& census, std::span<const Stretch> stretches) {
    constexpr double mostChance = 0.8;
    double wholeMs = 1;
    for (const std::deque<LineMark>& marks : census.marks) {
        wholeMs += marks.empty() ? 0 : marks.back().timeMs;
    }
    double insideMs = 0;
    for (const Stretch& each : stretches) {
        insideMs += static_cast<double>(timeOfMark(census, each.log, each.lastLine) -
                                        timeOfMark(census, each.log, each.firstLine));
    }
    return std::min(insideMs / wholeMs, mostChance);
}

Whereabouts whereaboutsOf(std::span<const Stretch> stretches, std::size_t log, std::int64_t line) {
    const auto after = std::ranges::upper_bound(
        stretches, std::pair(log, line), {}, [](const Stretch& each) { return std::pair(each.log, each.firstLine); });
    const bool inside =
        after != stretches.begin() && std::prev(after)->log == log && line <= std::prev(after)->lastLine;
    return {static_cast<std::int32_t>(after - stretches.begin()) - 1, inside};
}

Millis timeOfMark(const LineCensus& census, std::size_t log, std::int64_t line) {
    const std::deque<LineMark>& marks = census.marks[log];
    return marks.empty()
               ? 0
               : marks[static_cast<std::size_t>(std::clamp<std::int64_t>(line, 1, std::ssize(marks)) - 1)].timeMs;
}

} // namespace waygate
