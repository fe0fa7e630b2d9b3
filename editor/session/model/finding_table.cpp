#include "editor/session/model/finding_table.h"

#include <algorithm>

namespace waygate {

std::span<const FindingSpec> findingTable() {
    using enum FindingCode;
    using enum Severity;
    static constexpr std::array table{
        FindingSpec{Stuck, "stuck", Error, Text("meaning.stuck", "A stall alarm fired."),
                    Text("advice.stuck", "Run waygate check on the target, and move it to where all nine rays hit. If "
                                         "it passes there, find out why its cell does not load.")},
        FindingSpec{ReleasedWithoutGround, "released_without_ground", Error,
                    Text("meaning.released_without_ground",
                         "A teleport unlocked, uncovered or sent LoadDone before the ground was confirmed."),
                    Text("advice.released_without_ground", "Set ground_probe.release_after_tries to 0, and let nothing "
                                                           "but the probe's success release the player.")},
        FindingSpec{
            ExposedSwitch, "exposed_switch", Error,
            Text("meaning.exposed_switch", "A teleport switched worlds with no cover and no sequence on screen."),
            Text("advice.exposed_switch",
                 "Start the switch only once the cover is fully up, and keep it up until the ground is confirmed.")},
        FindingSpec{
            MaskLeak, "mask_leak", Error,
            Text("meaning.mask_leak", "A teleport's or a rescue's own cover was still up 2 s after it ended."),
            Text("advice.mask_leak", "Take the cover down on every way out, and give each caller its own completion.")},
        FindingSpec{
            LoadDoneMissing, "load_done_missing", Error,
            Text("meaning.load_done_missing", "A teleport completed and never sent LoadDone."),
            Text("advice.load_done_missing", "Send LoadDone at the end of every teleport, whatever its reason.")},
        FindingSpec{LoadDoneExhausted, "load_done_exhausted", Error,
                    Text("meaning.load_done_exhausted", "LoadDone's window ended with no answer."),
                    Text("advice.load_done_exhausted", "Look for this serverMoveVersion in the server's log; in a "
                                                       "party, read the slowest member's log first.")},
        FindingSpec{OutOfStep, "out_of_step", Error,
                    Text("meaning.out_of_step", "A party member went on before another was ready, with no time-out, "
                                                "disconnect or newer notice to excuse it."),
                    Text("advice.out_of_step",
                         "Set load_done.hold to party, and have the server answer only once every member is ready.")},
        FindingSpec{
            RebornLoop, "reborn_loop", Error,
            Text("meaning.reborn_loop", "Three rescues came within 60 s, with no standing on ground between them."),
            Text("advice.reborn_loop",
                 "Put the level's born point and the server's point on solid ground, outside every kill volume.")},
        FindingSpec{RebornAtOrigin, "reborn_at_origin", Error,
                    Text("meaning.reborn_at_origin", "A rescue ended at exactly (0, 0, 0)."),
                    Text("advice.reborn_at_origin",
                         "Treat a server position of all zeros as none, and use the recorded point.")},
        FindingSpec{
            EntityAppliedEarly, "entity_applied_early", Error,
            Text("meaning.entity_applied_early", "A held entity message took effect while its teleport was running."),
            Text("advice.entity_applied_early", "Hold each teleport's messages in a bucket of its own, and apply it "
                                                "only when that teleport and all earlier ones have ended.")},
        FindingSpec{CompletionNotOnce, "completion_not_once", Error,
                    Text("meaning.completion_not_once", "A caller heard its teleport's result twice, or never."),
                    Text("advice.completion_not_once",
                         "Keep each caller's completion apart, and call it once on every way out.")},
        FindingSpec{
            TravelFailed, "travel_failed", Error,
            Text("meaning.travel_failed", "The engine reported a travel failure."),
            Text("advice.travel_failed", "Check that the map's name is right and that it is cooked into this build.")},
        FindingSpec{EngineBreach, "engine_breach", Error,
                    Text("meaning.engine_breach", "The simulated host saw something that would crash the engine."),
                    Text("advice.engine_breach", "Start sequences on the next frame, read the avatar again before "
                                                 "each, and let go of the transition level before it unloads.")},
        FindingSpec{Unfinished, "unfinished", Warning,
                    Text("meaning.unfinished", "The record ends in the middle of an episode."),
                    Text("advice.unfinished", "If the record is whole, look into what it was waiting for. Otherwise "
                                              "get the rest of the log, or raise the scenario's duration_ms.")},
        FindingSpec{TravelRefused, "travel_refused", Warning,
                    Text("meaning.travel_refused", "A travel was asked for and never began."),
                    Text("advice.travel_refused", "Wait for the travel under way to end. In the editor, run the "
                                                  "players in separate processes or turn seamless travel off.")},
        FindingSpec{ConnectionLost, "connection_lost", Warning,
                    Text("meaning.connection_lost", "The connection was lost."),
                    Text("advice.connection_lost", "Read the server's or the host's log at this time.")},
        FindingSpec{
            UnmaskedStreaming, "unmasked_streaming", Warning,
            Text("meaning.unmasked_streaming", "The player waited for ground with nothing covering the screen."),
            Text("advice.unmasked_streaming",
                 "Lower masks.promote_distance_m, or give this teleport enter: fade or a reason that asks for black.")},
        FindingSpec{BlackOverLoading, "black_over_loading", Warning,
                    Text("meaning.black_over_loading",
                         "Black and Loading were both up at the end of a tick, outside the V2 flow."),
                    Text("advice.black_over_loading",
                         "Have the owner of black take it down before the teleport, or as Loading opens.")},
        FindingSpec{LoadDoneRetried, "load_done_retried", Warning,
                    Text("meaning.load_done_retried", "LoadDone needed more than one send."),
                    Text("advice.load_done_retried",
                         "Once in a while this is harmless. If it is common, look at packet loss, "
                         "the server's load and the slowest member's loading time.")},
        FindingSpec{
            SequenceTimeout, "sequence_timeout", Warning,
            Text("meaning.sequence_timeout", "One of the two clocks that guard the wait for Seq3 ran out."),
            Text("advice.sequence_timeout",
                 "Find out why Seq3 does not start: its asset, its bindings, or the character that it is bound to.")},
        FindingSpec{ZeroServerPoint, "zero_server_point", Warning,
                    Text("meaning.zero_server_point", "The server's reborn position was all zeros."),
                    Text("advice.zero_server_point", "Set the player's reborn point on the server before this rule can "
                                                     "fire, or make the rule's location recorded.")},
        FindingSpec{RebornAtBorn, "reborn_at_born", Warning,
                    Text("meaning.reborn_at_born", "The point chosen for a rescue was over a void."),
                    Text("advice.reborn_at_born", "Add a reborn area near the fall, so that a closer point is "
                                                  "recorded, or move the server's point onto ground.")},
        FindingSpec{
            ActorNotKept, "actor_not_kept", Warning,
            Text("meaning.actor_not_kept", "An actor that was marked to travel did not."),
            Text("advice.actor_not_kept", "Move the actor to the persistent level, or take it off the keep list.")},
    };
    return table;
}

const FindingSpec& specOf(FindingCode code) {
    return findingTable()[static_cast<std::size_t>(code)];
}

std::optional<FindingCode> findingCodeNamed(std::string_view name) {
    const auto table = findingTable();
    const auto found = std::ranges::find(table, name, &FindingSpec::name);
    return found == table.end() ? std::nullopt : std::optional(found->code);
}

} // namespace waygate
