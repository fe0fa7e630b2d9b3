#include "editor/learn/silent_events.h"

#include "editor/base/ascii.h"
#include "editor/learn/drift.h"
#include "editor/learn/reason_words.h"

#include <algorithm>

namespace waygate {
namespace {

struct NeededEvent {
    EventKind kind;
    Text moment;
    std::vector<Field> fields;
};

std::vector<NeededEvent> neededEvents() {
    using enum EventKind;
    return {
        {TeleportStarted,
         Text("learn.at.started", "Add it where the local player's teleport begins."),
         {Field::Version, Field::Reason}},
        {TeleportFinished, Text("learn.at.finished", "Add it where a teleport ends."), {Field::Version}},
        {GroundConfirmed, Text("learn.at.ground", "Add it where all nine rays have hit."), {}},
        {StallAlarm, Text("learn.at.stall", "Add it to the alarm of a long wait for ground."), {}},
        {LoadingPromoted, Text("learn.at.promoted", "Add it where a seamless teleport is promoted to Loading."), {}},
        {LoadingOpened, Text("learn.at.loading_opened", "Add it where the Loading view appears."), {}},
        {LoadingClosed, Text("learn.at.loading_closed", "Add it where the Loading view goes."), {}},
        {BlackOpened, Text("learn.at.black_opened", "Add it where an owner raises black."), {Field::Owner}},
        {BlackClosed, Text("learn.at.black_closed", "Add it where an owner takes its black down."), {Field::Owner}},
        {BlackSkipped,
         Text("learn.at.black_skipped", "Add it where black is skipped because Loading is showing."),
         {Field::Owner}},
        {SeamlessMaskOpened, Text("learn.at.mask_opened", "Add it where the seamless mask goes up."), {}},
        {SeamlessMaskClosed, Text("learn.at.mask_closed", "Add it where the seamless mask comes down."), {}},
        {LoadDoneSent,
         Text("learn.at.sent", "Add it where LoadDone is sent, each resend too."),
         {Field::Version, Field::Attempt}},
        {LoadDoneAnswered, Text("learn.at.answered", "Add it where LoadDone's answer arrives."), {Field::Version}},
        {LoadDoneGaveUp,
         Text("learn.at.gave_up", "Add it where the client stops resending LoadDone."),
         {Field::Version}},
        {RebornFinished, Text("learn.at.reborn_finished", "Add it where a reborn's black comes down."), {}},
    };
}

std::string logCallFor(const NeededEvent& needed, bool chinese) {
    const EventSpec& spec = specOf(needed.kind);
    std::string call = spec.verbosity == EventVerbosity::Error ? "Log.Error" : "Log.Info";
    call.append("(ELogModule.").append(spec.category).append(", ELogAuthor.YOU, '");
    call.append(chinese ? spec.prefixes.front() : spec.prefixes.back()).append("'");
    for (const Field field : needed.fields) {
        call.append(", ['").append(specOf(field).key).append("', ").append(specOf(field).key).append("]");
    }
    return call + ");";
}

bool projectKnows(EventKind kind, const LogRules& project, const SourceScan& scan) {
    return std::ranges::any_of(project.rules, [&](const LogRule& rule) {
        return rule.event == specOf(kind).name && std::ranges::any_of(rule.prefixes, [&](const std::string& prefix) {
                   return sourceCanPrint(scan, prefix);
               });
    });
}

} // namespace

std::vector<SilentEvent> silentEvents(const SourceScan& scan, const std::vector<LearnedRule>& rules,
                                      const LogRules& project) {
    const auto inChinese = [](const SourceLine& line) {
        return std::ranges::any_of(line.pieces.front(), ascii::isHigh);
    };
    const bool chinese = 2 * std::ranges::count_if(scan.lines, inChinese) > std::ssize(scan.lines);
    std::vector<SilentEvent> silent;
    for (const NeededEvent& needed : neededEvents()) {
        if (std::ranges::any_of(rules,
                                [&](const LearnedRule& rule) { return rule.kind == needed.kind && rule.applied(); }) ||
            projectKnows(needed.kind, project, scan)) {
            continue;
        }
        SilentEvent event{needed.kind, logCallFor(needed, chinese), needed.moment, {}};
        if (const auto site = std::ranges::find(scan.sites, needed.kind, &SourceSite::kind); site != scan.sites.end()) {
            const Text text = site->exact ? Text("learn.site.exact", "That is in {function}.")
                                          : Text("learn.site.near", "Look near {function}.");
            event.where = sentences({event.where, text.with("function", site->function)});
            event.place = site->place;
        }
        if (const auto offered = std::ranges::find(rules, needed.kind, &LearnedRule::kind); offered != rules.end()) {
            event.where = sentences(
                {event.where, Text("learn.site.offered", "Or confirm the line at {place}, if it is this event.")
                                  .with("place", offered->place.text())});
        }
        silent.push_back(std::move(event));
    }
    return silent;
}

} // namespace waygate
