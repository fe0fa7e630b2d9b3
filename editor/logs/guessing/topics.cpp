#include "editor/logs/guessing/topics.h"

#include <algorithm>

namespace waygate {

std::span<const Topic> topics() {
    using enum Sense;
    using Kind = EventKind;
    const auto cover = [](Kind opened, Kind closed) {
        return std::vector<TopicEvent>{{opened, {Open}, {Begin, Fade}}, {closed, {Close}, {Finish, Fade}}};
    };
    static const std::vector<Topic> all{
        {Conduct::Bounds,
         Teleport,
         {},
         {{Kind::TeleportStarted, {Begin}, {Open}}, {Kind::TeleportFinished, {Finish}, {Close}}},
         Text("topic.teleport", "Start and end"),
         Text("topic.teleport.ask", "Which lines start and end a teleport?"),
         true},
        {Conduct::Exchange,
         LoadDone,
         {Readiness},
         {{Kind::LoadDoneSent, {Send}, {}}, {Kind::LoadDoneAnswered, {Answer}, {}}},
         Text("topic.load_done", "LoadDone"),
         Text("topic.load_done.ask", "Which lines send LoadDone, and get the server's answer?"),
         true},
        {Conduct::Cover,
         Black,
         {Screen},
         cover(Kind::BlackOpened, Kind::BlackClosed),
         Text("topic.black", "Black screen"),
         Text("topic.black.ask", "Which lines open and close the black screen?"),
         true},
        {Conduct::Cover,
         Loading,
         {Screen},
         cover(Kind::LoadingOpened, Kind::LoadingClosed),
         Text("topic.loading", "Loading screen"),
         Text("topic.loading.ask", "Which lines open and close the Loading screen?"),
         true},
        {Conduct::Promotion,
         Loading,
         {Screen, Promote},
         {{Kind::LoadingPromoted, {Promote}, {}}},
         Text("topic.promotion", "Promoted to Loading"),
         Text("topic.promotion.ask", "Which line promotes a far seamless teleport to Loading?"),
         true},
        {Conduct::Cover,
         Mask,
         {Screen},
         cover(Kind::SeamlessMaskOpened, Kind::SeamlessMaskClosed),
         Text("topic.mask", "Seamless mask"),
         Text("topic.mask.ask", "Which lines open and close the seamless mask?"),
         true},
        {Conduct::Other,
         Black,
         {},
         {{Kind::BlackSkipped, {Skip}, {}}},
         Text("topic.skipped", "Black skipped"),
         Text("topic.skipped.ask", "Which line skips the black screen?")},
        {Conduct::Ground,
         Ground,
         {Readiness},
         {{Kind::GroundConfirmed, {Confirm}, {Finish}}},
         Text("topic.ground", "Ground"),
         Text("topic.ground.ask", "Which line confirms the ground at the destination?"),
         true},
        {Conduct::Other,
         Teleport,
         {},
         {{Kind::TeleportRequested, {Send}, {}}, {Kind::TeleportAnswered, {Answer}, {}}},
         Text("topic.request", "Request"),
         Text("topic.request.ask", "Which lines ask the server for a teleport, and get its answer?")},
        {Conduct::Other,
         LoadDone,
         {},
         {{Kind::LoadDoneGaveUp, {GiveUp}, {}}},
         Text("topic.gave_up", "LoadDone given up"),
         Text("topic.gave_up.ask", "Which line gives up sending LoadDone?")},
        {Conduct::Other,
         Black,
         {},
         {{Kind::BlackFadingIn, {FadeIn}, {}}},
         Text("topic.fading", "Black fading in"),
         Text("topic.fading.ask", "Which line begins to fade the picture back in?")},
        {Conduct::Other,
         Streaming,
         {},
         {{Kind::StreamingStarted, {Begin}, {}}, {Kind::StreamingFinished, {Finish}, {}}},
         Text("topic.streaming", "Streaming"),
         Text("topic.streaming.ask", "Which lines begin and end the wait for streaming?")},
        {Conduct::Other,
         Control,
         {},
         {{Kind::PlayerLocked, {Lock}, {}}, {Kind::PlayerUnlocked, {Unlock}, {}}},
         Text("topic.lock", "Player locked"),
         Text("topic.lock.ask", "Which lines lock and unlock the player?")},
        {Conduct::Other,
         Reborn,
         {},
         {{Kind::RebornStarted, {Begin}, {}}, {Kind::RebornFinished, {Finish}, {}}},
         Text("topic.reborn", "Reborn"),
         Text("topic.reborn.ask", "Which lines start and end a reborn?")},
        {Conduct::Other,
         Teleport,
         {},
         {{Kind::StallAlarm, {Stall}, {}}},
         Text("topic.stall", "Stall alarm"),
         Text("topic.stall.ask", "Which line says that a teleport is taking too long?")}};
    return all;
}

WordFit wordFitOf(Senses senses, const Topic& topic, std::size_t event) {
    using enum Sense;
    const TopicEvent& own = topic.events[event];
    const std::optional<Sense> subject = senses.subject();
    // The line that skips black names Loading too, as its reason.
    WordFit fit{.subject = subject == topic.subject || (own.actions.has(Skip) && senses.has(topic.subject)),
                .action = senses.hasAny(own.actions)};
    // Any line of a teleport may mention the teleport.
    const double named = senses.has(SubjectInModule) ? 2.2 : 4;
    fit.weight = fit.subject ? named : subject && subject != Teleport ? 0.15 : senses.hasAny(topic.hints) ? 1.8 : 1;
    if (fit.action) {
        fit.weight *= 2;
    } else if (topic.events.size() == 2 && senses.hasAny(topic.events[1 - event].actions)) {
        fit.weight *= 0.2;
    } else if (senses.hasAny(own.weakActions)) {
        fit.weight *= 1.4;
    }
    const bool otherEvent = std::ranges::any_of(std::array{Promote, Skip, GiveUp, Stall}, [&](Sense sense) {
        return senses.has(sense) && !own.actions.has(sense);
    });
    const bool isPacket = topic.conduct == Conduct::Bounds && !fit.action && senses.hasAny({Send, Answer});
    if (otherEvent || isPacket || (senses.has(Failure) && !own.actions.hasAny({GiveUp, Stall}))) {
        return {.weight = fit.weight * 0.05};
    }
    return fit;
}

} // namespace waygate
