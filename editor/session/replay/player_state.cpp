#include "editor/session/replay/player_state.h"

#include "editor/base/map_names.h"

#include <algorithm>

namespace waygate {
namespace {

/// Far more than any game holds at once; without a bound, a record that lacks the closing lines would grow for ever.
constexpr std::size_t mostRemembered = 4096;
constexpr std::size_t mostOwners = 32;

std::optional<Pose> poseIn(const Event& event, double otherwiseYawDeg) {
    const auto position = event.vector(Field::Position);
    return position ? std::optional(Pose{*position, event.number(Field::Yaw).value_or(otherwiseYawDeg)}) : std::nullopt;
}

Millis spanMsIn(const Event& event, Field field) {
    constexpr Millis longestMs = Millis{1} << 40;
    return std::clamp<Millis>(event.integer(field).value_or(0), 0, longestMs);
}

void addOnce(std::vector<std::string>& names, std::string_view name, std::size_t most) {
    std::erase(names, name);
    if (names.size() < most) {
        names.emplace_back(name);
    }
}

void forgetLevel(PlayerState& state) {
    state.cells.clear();
    state.entities.clear();
    state.areaStack.clear();
    state.probe.reset();
    state.safePoint.reset();
}

bool applyScreen(PlayerState& state, const Event& event) {
    using enum EventKind;
    switch (event.kind) {
    case LoadingClosed: state.loadingPercent.reset(); break;
    case LoadingProgress:
        state.loadingPercent =
            static_cast<int>(std::clamp<std::int64_t>(event.integer(Field::Percent).value_or(0), 0, 100));
        break;

    case SequenceStarted:
        state.sequence = event.word<Sequence>(Field::Sequence);
        state.sequenceStartMs = event.timeMs;
        break;
    case SequenceStopped:
        if (!event.find(Field::Sequence) || event.word<Sequence>(Field::Sequence) == state.sequence) {
            state.sequence.reset();
        }
        break;
    case TransitionEntered:
    case TransitionLeft: state.inTransitionLevel = event.kind == TransitionEntered; break;
    case PropsHidden: state.hiddenProps = splitNames(event.text(Field::Names)); break;
    case PropsShown: state.hiddenProps.clear(); break;
    default: return false;
    }
    return true;
}

void startTeleport(PlayerState& state, const Event& event) {
    state.teleporting = true;
    state.flow = event.word<Flow>(Field::Flow);
    state.reason = event.text(Field::Reason);
    state.version = event.integer(Field::Version);
    state.targetLevel = event.text(Field::Level);
    state.target = poseIn(event, 0);
    state.probe.reset();
}

void finishTeleport(PlayerState& state) {
    state.teleporting = false;
    state.streaming = false;
    state.phase = Phase::Idle;
    state.flow.reset();
    state.target.reset();
    state.reason.clear();
    state.targetLevel.clear();
}

bool applyTeleport(PlayerState& state, const Event& event) {
    using enum EventKind;
    switch (event.kind) {
    case TeleportStarted: startTeleport(state, event); break;
    case TeleportFinished: finishTeleport(state); break;
    case PhaseChanged: state.phase = event.word<Phase>(Field::Phase).value_or(Phase::Idle); break;

    case StreamingStarted:
    case StreamingFinished:
    case GroundConfirmed: state.streaming = event.kind == StreamingStarted; break;
    case ProbeCast:
        state.probe = {{event.vector(Field::Position).value_or(Vec3{}), event.number(Field::SpacingCm).value_or(0),
                        event.number(Field::LengthCm).value_or(0)},
                       static_cast<RayHits>(event.integer(Field::Hits).value_or(0)),
                       event.integer(Field::Tries).value_or(0)};
        break;
    case LoadDoneSent:
        if (!state.loadDone || event.integer(Field::Attempt) == 1) {
            state.loadDone = LoadDoneState{};
        }
        ++state.loadDone->attempts;
        break;
    case LoadDoneAnswered:
    case LoadDoneGaveUp:
    case LoadDoneCancelled: state.loadDone.reset(); break;
    case TimerSet:
        if (state.timers.size() < mostRemembered) {
            state.timers[std::string(event.text(Field::Name))] = event.timeMs + spanMsIn(event, Field::DurationMs);
        }
        break;
    case TimerCleared: state.timers.erase(std::string(event.text(Field::Name))); break;
    case HostMarkSet:
    case HostMarkCleared: state.hostMark = event.kind == HostMarkSet; break;
    case HostChosen: state.host = true; break;
    default: return false;
    }
    return true;
}

void applyEntity(PlayerState& state, const Event& event) {
    const std::string entity(event.text(Field::Entity));
    const std::int64_t version = event.integer(Field::Version).value_or(0);
    if (event.kind == EventKind::EntityHeld) {
        if (state.buckets.size() < mostOwners && state.buckets[version].size() < mostRemembered) {
            state.buckets[version].push_back({entity, std::string(event.text(Field::Op))});
        }
        return;
    }
    if (const auto bucket = state.buckets.find(version); bucket != state.buckets.end()) {
        std::vector<HeldEntityMessage>& held = bucket->second;
        if (const auto found = std::ranges::find(held, entity, &HeldEntityMessage::entity); found != held.end()) {
            held.erase(found);
        }
        if (held.empty()) {
            state.buckets.erase(bucket);
        }
    }
    const auto position = event.vector(Field::Position);
    if (event.kind == EventKind::EntityApplied && event.text(Field::Op) == "remove") {
        state.entities.erase(entity);
    } else if (event.kind == EventKind::EntityApplied && position && state.entities.size() < mostRemembered) {
        state.entities[entity] = *position;
    }
}

void applyCell(PlayerState& state, const Event& event) {
    const CellState changed{event.integer(Field::CellX).value_or(0), event.integer(Field::CellY).value_or(0),
                            event.number(Field::SizeCm).value_or(0), event.kind == EventKind::CellLoaded};
    std::erase_if(state.cells, [&](const CellState& cell) { return cell.x == changed.x && cell.y == changed.y; });
    if (event.kind != EventKind::CellUnloaded && state.cells.size() < mostRemembered) {
        state.cells.push_back(changed);
    }
}

void applyPose(PlayerState& state, const Event& event) {
    if (const auto pose = poseIn(event, state.pose ? state.pose->yawDeg : 0)) {
        state.pose = pose;
    }
    if (const std::string_view level = event.text(Field::Level); !level.empty()) {
        state.level = level;
    }
}

bool applyWorld(PlayerState& state, const Event& event) {
    using enum EventKind;
    switch (event.kind) {
    case SessionStarted:
    case PlayerMoved:
    case PlayerSampled: applyPose(state, event); break;
    case WorldSwitchStarted:
    case LevelEntered:
        forgetLevel(state);
        state.betweenWorlds = event.kind == WorldSwitchStarted;
        state.level = event.kind == LevelEntered ? std::string(event.text(Field::Level)) : state.level;
        break;
    case MapLoadStarted:
    case SeamlessTravelStarted: state.travellingTo = packageOf(event.text(Field::Url)); break;
    case MapLoadFinished:
    case SeamlessTravelFinished:
    case TravelFailure: state.travellingTo.clear(); break;
    case NetworkFailure:
        state.disconnected = true;
        state.host = false;
        break;
    case CellRequested:
    case CellLoaded:
    case CellUnloaded: applyCell(state, event); break;
    case EntityHeld:
    case EntityApplied:
    case EntityDropped: applyEntity(state, event); break;
    case MirrorMoved:
        if (const auto pose = poseIn(event, 0); pose && state.mirrors.size() < mostRemembered) {
            state.mirrors[std::string(event.text(Field::Player))] = {std::string(event.text(Field::Level)), *pose};
        }
        break;
    case AvatarChanged: state.avatar = event.text(Field::Avatar); break;
    case BlinkStarted:
    case BlinkFinished: state.vanished = event.kind == BlinkStarted; break;
    default: return false;
    }
    return true;
}

bool applyReborn(PlayerState& state, const Event& event) {
    using enum EventKind;
    switch (event.kind) {
    case RebornStarted:
    case RebornFinished: state.beingReborn = event.kind == RebornStarted; break;
    case SafePointRecorded: state.safePoint = {poseIn(event, 0).value_or(Pose{}), event.vector(Field::LookAt)}; break;
    case AreaEntered: addOnce(state.areaStack, event.text(Field::Area), mostRemembered); break;
    case AreaLeft: std::erase(state.areaStack, event.text(Field::Area)); break;
    default: return false;
    }
    return true;
}

} // namespace

double BlackHold::opacityAt(Millis timeMs) const {
    const double done =
        fadeMs > 0 ? std::clamp(static_cast<double>(timeMs - fadeStartMs) / static_cast<double>(fadeMs), 0.0, 1.0) : 1;
    // A fade-in of unknown length stays black until its closing line.
    return fadingIn && fadeMs > 0 ? 1 - done : done;
}

double PlayerState::blackOpacity() const {
    double opacity = 0;
    for (const BlackHold& hold : black) {
        opacity = std::max(opacity, hold.opacityAt(timeMs));
    }
    return opacity;
}

std::vector<Cover> PlayerState::covers() const {
    std::vector<Cover> up;
    for (const auto& [cover, shown] : {std::pair(Cover::Black, !black.empty()), std::pair(Cover::Loading, loading),
                                       std::pair(Cover::Seamless, seamlessMask)}) {
        if (shown) {
            up.push_back(cover);
        }
    }
    return up;
}

void PlayerState::show(const Hold& hold, std::size_t eventIndex) {
    if (!hold.cover) {
        lockOwners.push_back(hold.owner);
        rebornLock = rebornLock || hold.owner == nameOf(Mover::Reborn);
    } else if (hold.cover == Cover::Black) {
        const bool fadingIn = hold.fadingIn && hold.fadingIn->eventIndex <= eventIndex;
        black.push_back(fadingIn ? BlackHold{hold.owner, hold.fadingIn->timeMs, hold.fadeInMs, true}
                                 : BlackHold{hold.owner, hold.raised.timeMs, hold.fadeOutMs});
    } else {
        (hold.cover == Cover::Loading ? loading : seamlessMask) = true;
    }
}

void PlayerState::apply(const Event& event) {
    timeMs = event.timeMs;
    for (const auto part : {applyWorld, applyTeleport, applyScreen, applyReborn}) {
        if (part(*this, event)) {
            return;
        }
    }
}

} // namespace waygate
