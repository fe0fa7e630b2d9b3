#pragma once

#include "editor/review/review.h"

namespace waygate {

// What the text, the Markdown and the Changes panel have in common.

namespace review_titles {
inline constexpr Text newFindings = Text("review.title.new", "New findings");
inline constexpr Text changes = Text("review.title.changes", "Nodes that play differently");
inline constexpr Text fixed = Text("review.title.fixed", "Fixed");
inline constexpr Text added = Text("review.title.added", "Added nodes");
inline constexpr Text removed = Text("review.title.removed", "Removed nodes");
inline constexpr Text same = Text("review.title.same", "Findings as before");
inline constexpr Text accepted = Text("review.title.accepted", "Accepted warnings");
inline constexpr Text notes = Text("review.title.notes", "Not compared");
} // namespace review_titles

/// "Fixed (3)".
Message countedTitle(const Message& title, std::size_t count);

/// "harbour / to_crypt". For a level's own finding it is the level, and without a level the object or else the file.
std::string whereOf(const Finding& finding);
std::string whereOf(const ObjectKey& node);

/// "seamless, unmasked, 300 ms → seamless, promoted_loading, 1.2 s".
Message changeWords(const NodeChange& change);

/// The findings with that change, without the accepted ones.
std::vector<const Finding*> findingsThatAre(const Report& report, std::optional<FindingChange> change);

} // namespace waygate
