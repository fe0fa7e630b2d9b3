#include "runtime/fields/field_declaration.h"

namespace waygate {
namespace {

using namespace declare;

std::vector<ConfigField> groundProbeConstantFields() {
    using Group = GroundProbeConstants;
    return allFieldsOf<Group>({
        value<&Group::spacingCm>("spacing_cm", Text("constant.ground_probe.spacing_cm", "Ray spacing"))
            .cm(1, 10000)
            .gameName("GroundReadyTraceHorizontalDist")
            .help(Text("why.ground_probe.spacing_cm",
                       "About the capsule's width, so that there is ground under its edge and its centre.")),
        value<&Group::startAboveCm>("start_above_cm",
                                    Text("constant.ground_probe.start_above_cm", "Start above the target"))
            .cm(0, 100000)
            .help(Text("why.ground_probe.start_above_cm",
                       "Starting higher than the target finds ground that is a little above it.")),
        value<&Group::depthCm>("depth_cm", Text("constant.ground_probe.depth_cm", "Depth below the target"))
            .cm(1, 100000)
            .gameName("GroundReadyTraceVerticalDist")
            .help(Text("why.ground_probe.depth_cm",
                       "Ground further down than this would mean a visible drop on arrival.")),
        value<&Group::intervalMs>("interval_ms", Text("constant.ground_probe.interval_ms", "Interval"))
            .ms(1)
            .gameName("GroundReadyCheckIntervalMs")
            .help(Text("why.ground_probe.interval_ms",
                       "Short, so that the player is released almost as soon as the ground has loaded.")),
        value<&Group::releaseAfterTries>("release_after_tries",
                                         Text("constant.ground_probe.release_after_tries", "Release after tries"))
            .range(0, 1e6)
            .help(Text("why.ground_probe.release_after_tries",
                       "0 never gives up. Older clients let go after 20 tries, and players fell through the floor; use "
                       "that only to replay such a build.")),
    });
}

std::vector<ConfigField> stallConstantFields() {
    using Group = StallConstants;
    return allFieldsOf<Group>({
        value<&Group::alarmIntervalMs>("alarm_interval_ms", Text("constant.stall.alarm_interval_ms", "Alarm interval"))
            .ms(1)
            .help(Text(
                "why.stall.alarm_interval_ms",
                "The wait for ground never times out, so this repeated error is the only sign of a stuck player.")),
    });
}

std::vector<ConfigField> requestConstantFields() {
    using Group = RequestConstants;
    return allFieldsOf<Group>({
        value<&Group::timeoutMs>("timeout_ms", Text("constant.request.timeout_ms", "Time-out"))
            .ms(1)
            .chosen()
            .help(Text("why.request.timeout_ms",
                       "A request that no notice follows must not keep its caller waiting for ever.")),
    });
}

std::vector<ConfigField> loadDoneConstantFields() {
    using Group = LoadDoneConstants;
    return allFieldsOf<Group>({
        value<&Group::maxAttempts>("max_attempts", Text("constant.load_done.max_attempts", "Attempts"))
            .range(1, 1000)
            .gameName("LoadDoneMaxAttempts")
            .help(Text("why.load_done.max_attempts", "LoadDone is sent once for each wait in the backoff ladder.")),
        value<&Group::backoffMs>("backoff_ms", Text("constant.load_done.backoff_ms", "Backoff ladder"))
            .ms(1)
            .help(Text("why.load_done.backoff_ms", "The wait after each send. The early ones make up for a lost "
                                                   "packet; the later ones spare a busy server.")),
        value<&Group::windowMs>("window_ms", Text("constant.load_done.window_ms", "Window"))
            .ms(1)
            .gameName("LoadDoneTotalWindowMs")
            .help(Text("why.load_done.window_ms", "As long as the whole ladder. When it ends, the client gives up.")),
        value<&Group::hold>("hold", Text("constant.load_done.hold", "Who waits for the answer"))
            .chosen()
            .help(Text("why.load_done.hold",
                       "A party stays covered so that it goes on together; a lone player has nobody to wait for.")),
    });
}

std::vector<ConfigField> masksConstantFields() {
    using Group = MaskConstants;
    return allFieldsOf<Group>({
        value<&Group::promoteDistanceM>("promote_distance_m",
                                        Text("constant.masks.promote_distance_m", "Promotion distance"))
            .unit(Unit::Metres)
            .range(0, 1e7)
            .gameName("SeamlessPromoteDistanceMeters")
            .help(Text(
                "why.masks.promote_distance_m",
                "A seamless teleport that goes further than this streams for long enough to need the Loading screen.")),
        value<&Group::useSystemLoadingForTransition>(
            "use_system_loading_for_transition",
            Text("constant.masks.use_system_loading_for_transition", "System loading for transitions"))
            .gameName("UseSystemLoadingForTransition")
            .help(Text(
                "why.masks.use_system_loading_for_transition",
                "The game's switch. When it is on, a teleport raises black or the seamless mask in place of Loading.")),
        value<&Group::disableUiLoadingForTransition>(
            "disable_ui_loading_for_transition",
            Text("constant.masks.disable_ui_loading_for_transition", "No UI loading for transitions"))
            .gameName("DisableUiLoadingForTransition")
            .help(Text("why.masks.disable_ui_loading_for_transition",
                       "The game's second switch with the same effect. Loading is used only while both are off.")),
        value<&Group::fadeMs>("fade_ms", Text("constant.masks.fade_ms", "Fade"))
            .ms(0)
            .chosen()
            .help(Text("why.masks.fade_ms", "Long enough to read as a fade, and too short to feel like a wait.")),
        value<&Group::taskTimeoutMs>("task_timeout_ms",
                                     Text("constant.masks.task_timeout_ms", "Open or close time-out"))
            .ms(1)
            .chosen()
            .help(Text("why.masks.task_timeout_ms",
                       "Loading opens and closes in turn, so one that hangs must not hold up those behind it.")),
    });
}

std::vector<ConfigField> sequenceConstantFields() {
    using Group = SequenceConstants;
    return allFieldsOf<Group>({
        value<&Group::upSkillId>("up_skill_id", Text("constant.sequence.up_skill_id", "Fly-up skill"))
            .range(0, largestInt)
            .gameName("TeleportUpSkillId")
            .help(Text("why.sequence.up_skill_id",
                       "The game's id of the skill that lifts the character out of the world.")),
        value<&Group::enterWaitTimeoutMs>("enter_wait_timeout_ms",
                                          Text("constant.sequence.enter_wait_timeout_ms", "Wait for Seq3"))
            .ms(1)
            .gameName("EnterSeqWaitTimeoutMs")
            .help(Text("why.sequence.enter_wait_timeout_ms",
                       "If Seq3 has not started by then, the arrival ends without it.")),
        value<&Group::enterBackstopTimeoutMs>("enter_backstop_timeout_ms",
                                              Text("constant.sequence.enter_backstop_timeout_ms", "Backstop"))
            .ms(1)
            .gameName("EnterSeqBackstopTimeoutMs")
            .help(Text("why.sequence.enter_backstop_timeout_ms",
                       "Twice the wait for Seq3. It forces the arrival to end if the normal ending hangs too.")),
        value<&Group::landingCullHeightCm>("landing_cull_height_cm",
                                           Text("constant.sequence.landing_cull_height_cm", "Landing cull height"))
            .cm(0, 100000)
            .chosen()
            .help(Text("why.sequence.landing_cull_height_cm",
                       "The character comes down from about this height; cullable props on that path are hidden.")),
    });
}

std::vector<ConfigField> rebornConstantFields() {
    using Group = RebornConstants;
    return allFieldsOf<Group>({
        value<&Group::updateIntervalMs>("update_interval_ms",
                                        Text("constant.reborn.update_interval_ms", "Interval outside areas"))
            .ms(1)
            .gameName("UpdateRebornTimeInterval")
            .help(Text("why.reborn.update_interval_ms",
                       "Falls are rare on open ground, so the safe point is seldom recorded there.")),
        value<&Group::fastIntervalMs>("fast_interval_ms",
                                      Text("constant.reborn.fast_interval_ms", "Interval inside an area"))
            .ms(1)
            .chosen()
            .help(Text("why.reborn.fast_interval_ms",
                       "On a jump course, a fall should lose only one jump of progress, not half a minute.")),
        value<&Group::minMoveCm>("min_move_cm", Text("constant.reborn.min_move_cm", "Least move"))
            .cm(0, 1e6)
            .gameName("minUpdateDist")
            .help(Text("why.reborn.min_move_cm",
                       "No rays are cast for a player who is still this near the recorded point.")),
        value<&Group::probeSpacingCm>("probe_spacing_cm", Text("constant.reborn.probe_spacing_cm", "Ray spacing"))
            .cm(1, 10000)
            .gameName("horizontalDist")
            .help(Text("why.reborn.probe_spacing_cm",
                       "As wide as the ground probe, so that no safe point lies on an edge.")),
        value<&Group::probeDepthCm>("probe_depth_cm", Text("constant.reborn.probe_depth_cm", "Ray depth"))
            .cm(1, 100000)
            .gameName("verticalDist")
            .help(Text("why.reborn.probe_depth_cm", "Measured from the capsule's centre: one capsule height.")),
        value<&Group::safeDepthCm>("safe_depth_cm", Text("constant.reborn.safe_depth_cm", "Safe depth"))
            .cm(1, 1e6)
            .gameName("SafeDepth")
            .help(Text("why.reborn.safe_depth_cm",
                       "A reborn point with no ground this far below it is over a void, and the born point is used.")),
        value<&Group::zCheckIntervalMs>("z_check_interval_ms",
                                        Text("constant.reborn.z_check_interval_ms", "Height check interval"))
            .ms(1)
            .gameName("FallingRebornZCheckIntervalMs")
            .help(Text("why.reborn.z_check_interval_ms", "Twice a second catches a fall in time, at almost no cost.")),
        value<&Group::defaultMinZCm>("default_min_z_cm",
                                     Text("constant.reborn.default_min_z_cm", "Default lowest height"))
            .cm()
            .gameName("DefaultLevelPositionMinZ")
            .help(Text("why.reborn.default_min_z_cm", "Applies to each level that sets no min_z of its own.")),
        value<&Group::blackScreenMs>("black_screen_ms", Text("constant.reborn.black_screen_ms", "Black after the move"))
            .ms(0)
            .gameName("BlackScreenTime")
            .help(Text("why.reborn.black_screen_ms", "Hides the move and the camera's reset.")),
        value<&Group::requestTimeoutMs>("request_timeout_ms",
                                        Text("constant.reborn.request_timeout_ms", "Request time-out"))
            .ms(1)
            .chosen()
            .help(Text("why.reborn.request_timeout_ms",
                       "Without it, the reborn lock would never be released after a lost answer.")),
        value<&Group::freezesCharacter>("freezes_character",
                                        Text("constant.reborn.freezes_character", "Freeze the character"))
            .chosen()
            .help(Text("why.reborn.freezes_character", "The game's lock only prevents a second reborn. A frozen "
                                                       "character also stops falling behind the black screen.")),
    });
}

std::vector<ConfigField> blinkConstantFields() {
    using Group = BlinkConstants;
    return allFieldsOf<Group>({
        value<&Group::vanishMs>("vanish_ms", Text("constant.blink.vanish_ms", "Vanish"))
            .ms(0)
            .chosen()
            .help(Text("why.blink.vanish_ms", "A few frames: visible, but too short to slow down combat.")),
        value<&Group::appearMs>("appear_ms", Text("constant.blink.appear_ms", "Appear"))
            .ms(0)
            .chosen()
            .help(Text("why.blink.appear_ms", "The same time as for vanishing.")),
        value<&Group::groundDepthCm>("ground_depth_cm", Text("constant.blink.ground_depth_cm", "Ground depth"))
            .cm(1, 1e6)
            .chosen()
            .help(Text("why.blink.ground_depth_cm",
                       "Allows a blink into the air above a floor, and refuses one over a void.")),
    });
}

std::vector<ConfigField> travelConstantFields() {
    using Group = TravelConstants;
    return allFieldsOf<Group>({
        value<&Group::seamlessMaxUptimeS>("seamless_max_uptime_s", Text("constant.travel.seamless_max_uptime_s",
                                                                        "Longest uptime for seamless travel"))
            .unit(Unit::Seconds)
            .range(0, 1e9)
            .help(Text("why.travel.seamless_max_uptime_s",
                       "Two days, after which the engine makes a server's travel a hard one.")),
    });
}

std::vector<ConfigField> characterConstantFields() {
    using Group = CharacterConstants;
    return allFieldsOf<Group>({
        value<&Group::capsuleHalfHeightCm>("capsule_half_height_cm",
                                           Text("constant.character.capsule_half_height_cm", "Capsule half height"))
            .cm(1, 10000)
            .chosen()
            .help(Text("why.character.capsule_half_height_cm",
                       "That of Unreal's default character, and half the reborn probe's depth.")),
        value<&Group::capsuleRadiusCm>("capsule_radius_cm",
                                       Text("constant.character.capsule_radius_cm", "Capsule radius"))
            .cm(1, 10000)
            .chosen()
            .help(Text("why.character.capsule_radius_cm", "Makes the capsule as wide as the probe's rays are apart.")),
        value<&Group::walkableAngleDeg>("walkable_angle_deg",
                                        Text("constant.character.walkable_angle_deg", "Walkable slope"))
            .unit(Unit::Degrees)
            .range(0, 90)
            .chosen()
            .help(Text("why.character.walkable_angle_deg",
                       "Unreal's default. Walking and the landing map use it; the probes ignore slope.")),
    });
}

} // namespace

template <>
const Schema& schemaOf<Constants>() {
    static const Schema schema{allFieldsOf<Constants>({
        group<&Constants::groundProbe>("ground_probe", Text("constant.ground_probe", "Ground probe"),
                                       groundProbeConstantFields()),
        group<&Constants::stall>("stall", Text("constant.stall", "Stall alarm"), stallConstantFields()),
        group<&Constants::request>("request", Text("constant.request", "Teleport request"), requestConstantFields()),
        group<&Constants::loadDone>("load_done", Text("constant.load_done", "LoadDone"), loadDoneConstantFields()),
        group<&Constants::masks>("masks", Text("constant.masks", "Covers"), masksConstantFields()),
        group<&Constants::sequence>("sequence", Text("constant.sequence", "Sequences"), sequenceConstantFields()),
        group<&Constants::reborn>("reborn", Text("constant.reborn", "Falling reborn"), rebornConstantFields()),
        group<&Constants::blink>("blink", Text("constant.blink", "Blink"), blinkConstantFields()),
        group<&Constants::travel>("travel", Text("constant.travel", "Map travel"), travelConstantFields()),
        group<&Constants::character>("character", Text("constant.character", "Character"), characterConstantFields()),
    })};
    return schema;
}

} // namespace waygate
