#pragma once

#include "editor/logs/guessing/stretches.h"
#include "editor/logs/rules/event_words.h"

#include <map>
#include <set>

namespace waygate {

/// What a user has said about the candidates, each of which is named by its keys.
struct CandidateChoices {
    std::set<std::string> ignored;
    std::vector<std::set<std::string>> merged;
};

/// The lines of one template, or those of them that have certain values.
struct KindPart {
    std::uint32_t lineTemplate = 0;
    std::vector<std::uint32_t> forms;
    std::map<std::string, std::string> when;
    std::string key; ///< the same whenever these logs are read
};

struct LineCounts {
    std::int64_t inside = 0; ///< the stretches
    std::int64_t outside = 0;
    std::int64_t stretches = 0;       ///< how many hold it
    std::uint64_t firstStretches = 0; ///< one bit for each of the first 64 that holds it
    std::size_t exampleLog = 0;
    std::int64_t exampleLine = 0; ///< the first inside, or else the first of all

    /// From 0 to 1: how much more of it lies inside than chance would put there.
    [[nodiscard]] double lift(double chance) const;
};

/// The lines that might stand for one event. One log call can stand for several, as "SetBlack visible=true" does.
struct LineKind {
    std::vector<KindPart> parts; ///< several if the user has merged them
    std::string text;            ///< the first part's template
    std::string module;
    bool script = false;
    Senses senses;
    LineCounts counts;
};

/// Every kind of line that has a time and is not ignored, with its counts.
std::vector<LineKind> kindsOf(const LineCensus& census, std::span<const Stretch> stretches,
                              const CandidateChoices& choices);

/// For each form, the place in `chosen` of its kind, or -1.
std::vector<std::int32_t> placesOfForms(const LineCensus& census, std::span<const LineKind* const> chosen);

/// Every line of the kind, in that role.
std::vector<Landmark> landmarksOfKind(const LineCensus& census, const LineKind& kind, Landmark::Role role);

/// With prefixes that match all its samples, and some values of each field. The prefix is empty if there can be none.
RuleCandidate candidateOf(const LogSet& logs, const LineCensus& census, std::span<const Stretch> stretches,
                          const LineKind& kind);

/// Whether a line of the kind has a key that sounds like the field's.
bool hasFieldLike(const LineCensus& census, const LineKind& kind, Field field);

} // namespace waygate
