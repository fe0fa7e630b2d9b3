#include "editor/replay/comparison.h"

#include "editor/analysis/verdict.h"
#include "runtime/base/numbers.h"

#include <algorithm>
#include <bitset>

namespace waygate {
namespace {

using KindSet = std::bitset<256>;

/// One player's events on one side, from where the comparison begins.
struct ComparedTrack {
    const Recording* recording = nullptr;
    std::vector<std::size_t> events;
    Millis originMs = 0;

    [[nodiscard]] const Event& at(std::size_t position) const { return recording->events[events[position]]; }
};

KindSet kindsIn(const Recording& recording) {
    KindSet kinds;
    for (const Event& event : recording.events) {
        if (event.kind == EventKind::SessionStarted) {
            return kinds.set();
        }
        kinds.set(static_cast<std::size_t>(event.kind));
    }
    return kinds;
}

bool beginsEpisode(EventKind kind) {
    using enum EventKind;
    return kind == TeleportRequested || kind == TeleportStarted || kind == RebornBelowMinZ ||
           kind == RebornKillVolume || kind == RebornStarted;
}

ComparedTrack trackOf(const Recording& recording, std::size_t source, const KindSet& kinds, bool lenient) {
    ComparedTrack track{&recording};
    for (std::size_t index = 0; index < recording.events.size(); ++index) {
        const Event& event = recording.events[index];
        const bool frame = event.kind == EventKind::SessionStarted || event.kind == EventKind::RecordEnded;
        if (event.source == source && specOf(event.kind).origin != EventOrigin::Detail &&
            kinds[static_cast<std::size_t>(event.kind)] && !(lenient && frame)) {
            track.events.push_back(index);
        }
    }
    if (lenient && !track.events.empty()) {
        const auto first = std::ranges::find_if(
            track.events, [&](std::size_t index) { return beginsEpisode(recording.events[index].kind); });
        track.events.erase(track.events.begin(), first == track.events.end() ? track.events.begin() : first);
        track.originMs = track.at(0).timeMs;
    }
    return track;
}

/// Counters, names of people and measured times differ between any two real sessions.
bool variesByItself(Field field) {
    using enum Field;
    return std::ranges::count(std::array{Caller, Version, Party, Members, Player, TeleportId, Tries, WaitedMs, Seconds,
                                         CurrentZ, From, DistanceM, Url, Avatar},
                              field) > 0;
}

bool nearlyEqual(const FieldValue& left, const FieldValue& right) {
    const auto* point = std::get_if<Vec3>(&left);
    const auto* otherPoint = std::get_if<Vec3>(&right);
    const auto* number = std::get_if<double>(&left);
    const auto* otherNumber = std::get_if<double>(&right);
    return left == right || (point && otherPoint && distanceCm(*point, *otherPoint) <= 1) ||
           (number && otherNumber && std::abs(*number - *otherNumber) <= 1);
}

bool sameFields(const Event& left, const Event& right, bool lenient) {
    const auto agrees = [&](const EventField& field) {
        const FieldValue* other = right.find(field.field);
        return lenient ? !other || variesByItself(field.field) || nearlyEqual(field.value, *other)
                       : other && *other == field.value;
    };
    return (lenient || left.fields.size() == right.fields.size()) && std::ranges::all_of(left.fields, agrees);
}

Message describeDifference(const Event* left, const Event* right, Millis lateMs, const ComparisonOptions& options) {
    if (!left || !right) {
        return (left ? Text("compare.only_left", "{player}: only the first run goes on, with {event}.")
                     : Text("compare.only_right", "{player}: only the second run goes on, with {event}."))
            .with("event", eventText(left ? *left : *right));
    }
    if (left->kind != right->kind || !sameFields(*left, *right, options.lenient)) {
        return Text("compare.other", "{player}: the first run has {left}, and the second has {right}.")
            .with("left", eventText(*left))
            .with("right", eventText(*right));
    }
    if (std::abs(lateMs) <= options.toleranceMs) {
        return {};
    }
    return (lateMs > 0 ? Text("compare.later", "{player}: {event} comes {time} later in the second run.")
                       : Text("compare.earlier", "{player}: {event} comes {time} earlier in the second run."))
        .with("event", specOf(left->kind).name)
        .with("time", durationWords(std::abs(lateMs)));
}

/// The difference, and how long after its track's origin it shows.
std::optional<std::pair<Millis, Difference>> compareTracks(const ComparedTrack& left, const ComparedTrack& right,
                                                           const ComparisonOptions& options) {
    for (std::size_t position = 0; position < std::max(left.events.size(), right.events.size()); ++position) {
        const Event* one = position < left.events.size() ? &left.at(position) : nullptr;
        const Event* other = position < right.events.size() ? &right.at(position) : nullptr;
        const Millis leftMs = one ? one->timeMs - left.originMs : other->timeMs - right.originMs;
        const Millis rightMs = other ? other->timeMs - right.originMs : leftMs;
        Message description = describeDifference(one, other, rightMs - leftMs, options);
        if (!description.empty()) {
            return std::pair(std::min(leftMs, rightMs),
                             Difference{one ? std::optional(left.events[position]) : std::nullopt,
                                        other ? std::optional(right.events[position]) : std::nullopt,
                                        left.originMs + leftMs, right.originMs + rightMs, std::move(description)});
        }
    }
    return std::nullopt;
}

bool comesFromLog(const Recording& recording) {
    return std::ranges::any_of(recording.sources, [](const EventSource& source) { return !source.file.empty(); });
}

/// The same player's source on the right, or else the one in the same place.
std::size_t counterpartOf(const Recording& left, const Recording& right, std::size_t source) {
    const auto named = std::ranges::find(right.sources, left.sources[source].player, &EventSource::player);
    return named == right.sources.end() ? source : static_cast<std::size_t>(named - right.sources.begin());
}

} // namespace

ComparisonOptions comparisonOptionsFor(const Recording& left, const Recording& right) {
    constexpr Millis jitterMs = 100;
    return comesFromLog(left) || comesFromLog(right) ? ComparisonOptions{true, jitterMs} : ComparisonOptions{};
}

std::optional<Difference> firstDifference(const Recording& left, const Recording& right,
                                          const ComparisonOptions& options) {
    const KindSet kinds = options.lenient ? kindsIn(left) & kindsIn(right) : KindSet().set();
    // A log is one client's, so the other players of a simulation are no difference.
    const std::size_t players = options.lenient ? std::min(left.sources.size(), right.sources.size())
                                                : std::max(left.sources.size(), right.sources.size());
    std::optional<std::pair<Millis, Difference>> first;
    for (std::size_t source = 0; source < players; ++source) {
        const bool onLeft = source < left.sources.size();
        auto found = compareTracks(
            trackOf(left, source, kinds, options.lenient),
            trackOf(right, onLeft ? counterpartOf(left, right, source) : source, kinds, options.lenient), options);
        if (found && (!first || found->first < first->first)) {
            Message& description = found->second.description;
            description = description.with("player", (onLeft ? left : right).sources[source].player);
            first = std::move(found);
        }
    }
    return first ? std::optional(std::move(first->second)) : std::nullopt;
}

std::string eventText(const Event& event) {
    std::string text(specOf(event.kind).name);
    for (const EventField& field : event.fields) {
        text.append(" ").append(specOf(field.field).key).append("=");
        if (const auto* whole = std::get_if<std::int64_t>(&field.value)) {
            text += std::to_string(*whole);
        } else if (const auto* number = std::get_if<double>(&field.value)) {
            text += formatNumber(*number);
        } else if (const auto* point = std::get_if<Vec3>(&field.value)) {
            text.append("(").append(formatVector(*point)).append(")");
        } else {
            text += std::get<std::string>(field.value);
        }
    }
    return text;
}

} // namespace waygate
