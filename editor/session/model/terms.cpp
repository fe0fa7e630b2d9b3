#include "editor/session/model/terms.h"

#include "editor/session/model/finding_table.h"

#include <algorithm>
#include <array>

namespace waygate {

Message termFor(std::string_view name) {
    static constexpr std::array terms{
        // Kinds of episode, and their outcomes
        Text("term.teleport", "teleport"),
        Text("term.reborn", "reborn"),
        Text("term.blink", "blink"),
        Text("term.move", "move"),
        Text("term.travel", "travel"),
        Text("term.join", "join"),
        Text("term.completed", "completed"),
        Text("term.superseded", "superseded"),
        Text("term.aborted", "aborted"),
        Text("term.refused", "refused"),
        Text("term.failed", "failed"),
        Text("term.unfinished", "unfinished"),
        Text("term.unknown", "unknown"),
        // Covers and mask paths
        Text("term.black", "black"),
        Text("term.loading", "loading"),
        Text("term.promoted_loading", "promoted_loading"),
        Text("term.ui_loading", "ui_loading"),
        Text("term.black_screen", "black_screen"),
        Text("term.seamless_mask", "seamless_mask"),
        Text("term.black_skipped", "black_skipped"),
        Text("term.unmasked", "unmasked"),
        // Flows, and ways to travel
        Text("term.light", "light"),
        Text("term.seamless", "seamless"),
        Text("term.fly", "fly"),
        Text("term.fade", "fade"),
        Text("term.v2", "v2"),
        Text("term.auto", "auto"),
        Text("term.hard", "hard"),
        // Phases
        Text("term.idle", "idle"),
        Text("term.leaving", "leaving"),
        Text("term.covering", "covering"),
        Text("term.transition", "transition"),
        Text("term.switching", "switching"),
        Text("term.streaming", "streaming"),
        Text("term.probing", "probing"),
        Text("term.holding", "holding"),
        Text("term.awaiting_seq3", "awaiting_seq3"),
        Text("term.winding_up", "winding_up"),
        Text("term.uncovering", "uncovering"),
        // Where a reborn leads
        Text("term.recorded", "recorded"),
        Text("term.server", "server"),
        Text("term.born", "born"),
        // Choices in the project's files
        Text("term.teleport_level", "teleport_level"),
        Text("term.teleport_dungeon", "teleport_dungeon"),
        Text("term.exit_dungeon", "exit_dungeon"),
        Text("term.seamless_level", "seamless_level"),
        Text("term.active_trigger", "active_trigger"),
        Text("term.dungeon", "dungeon"),
        Text("term.respawn", "respawn"),
        Text("term.scene_load", "scene_load"),
        Text("term.party", "party"),
        Text("term.always", "always"),
        Text("term.never", "never"),
        Text("term.destination", "destination"),
        Text("term.both", "both"),
        Text("term.none", "none"),
        Text("term.player", "player"),
        Text("term.bot", "bot"),
        // What the explorer counts
        Text("term.kinds", "kinds"),
        Text("term.flows", "flows"),
        Text("term.mask_paths", "mask_paths"),
        Text("term.outcomes", "outcomes"),
        Text("term.findings", "findings"),
        Text("term.excused", "excused"),
    };
    if (const std::optional<FindingCode> code = findingCodeNamed(name)) {
        return specOf(*code).term;
    }
    const auto* const found = std::ranges::find(terms, name, &Text::english);
    return found != terms.end() ? Message(*found) : Text("term.other", "{name}").with("name", name);
}

std::string termWithName(std::string_view name, const Translator& translator) {
    const std::string term = termFor(name).words(translator);
    return term == name
               ? term
               : Text("term.with_name", "{term} ({name})").with("term", term).with("name", name).words(translator);
}

} // namespace waygate
