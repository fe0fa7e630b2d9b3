#pragma once

#include "editor/logs/templates/line_census.h"

#include <optional>
#include <span>

namespace waygate {

/// A line that bounds a stretch.
struct Landmark {
    enum class Role { Request, Refusal, Start, Fall, Finish };
    std::size_t log = 0;
    std::int64_t line = 0;
    Role role{};
};

/// The lines around one teleport, reborn or map travel.
struct Stretch {
    std::size_t log = 0;
    std::int64_t firstLine = 0;
    std::int64_t lastLine = 0;
    Millis startMs = 0; ///< as in LineMark
    std::optional<Millis> endMs;
    bool whole = true; ///< false for a reborn or a refused request, in which a teleport's lines are not expected
};

std::vector<Landmark> landmarksOfTeleports(const LogSet& logs);
std::vector<Landmark> landmarksOfTravels(const LogSet& logs);

/// In the order of the logs and their lines. One whose end no line shows lasts `withoutEndMs`, or until the next.
std::vector<Stretch> stretchesOf(const LineCensus& census, std::vector<Landmark> landmarks, Millis withoutEndMs);

/// The chance that a line which has nothing to do with teleports falls into a stretch.
double chanceOfInside(const LineCensus& census, std::span<const Stretch> stretches);

/// Where a line stands among the stretches.
struct Whereabouts {
    std::int32_t stretch = -1; ///< the latest that has begun, in any log
    bool inside = false;
};

/// Calls visit(log, line, mark, whereabouts) for each line in turn, while it returns true.
template <class Visit>
void forEachMark(const LineCensus& census, std::span<const Stretch> stretches, Visit visit) {
    std::size_t begun = 0;
    for (std::size_t log = 0; log < census.marks.size(); ++log) {
        std::int64_t line = 0;
        for (const LineMark& mark : census.marks[log]) {
            ++line;
            while (begun < stretches.size() && stretches[begun].log == log && stretches[begun].firstLine <= line) {
                ++begun;
            }
            const bool inside = begun > 0 && stretches[begun - 1].log == log && line <= stretches[begun - 1].lastLine;
            if (!visit(log, line, mark, Whereabouts{static_cast<std::int32_t>(begun) - 1, inside})) {
                return;
            }
        }
    }
}

Whereabouts whereaboutsOf(std::span<const Stretch> stretches, std::size_t log, std::int64_t line);
Millis timeOfMark(const LineCensus& census, std::size_t log, std::int64_t line);

} // namespace waygate
