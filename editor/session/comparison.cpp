#include "editor/session/comparison.h"

#include "editor/session/model/verdict.h"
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

/// Those of `event`'s fields that `other` does not bear out.
std::vector<EventField> differingFields(const Event& event, const Event& other, bool lenient) {
    std::vector<EventField> differing;
    std::ranges::copy_if(event.fields, std::back_inserter(differing), [&](const EventField& field) {
        const FieldValue* theirs = other.find(field.field);
        return lenient ? theirs && !variesByItself(field.field) && !nearlyEqual(field.value, *theirs)
                       : !theirs || *theirs != field.value;
    });
    return differing;
}

bool sameEvent(const Event& left, const Event& right, bool lenient) {
    return left.kind == right.kind && (lenient || left.fields.size() == right.fields.size()) &&
           differingFields(left, right, lenient).empty();
}

/// " owner=teleport fadeMs=500"
std::string fieldsText(std::span<const EventField> fields) {
    std::string text;
    for (const EventField& field : fields) {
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

/// For how many events `whole`, from `start` on, goes as `excerpt` does.
std::size_t agreementFrom(const ComparedTrack& whole, std::size_t start, const ComparedTrack& excerpt,
                          Millis toleranceMs) {
    std::size_t count = 0;
    while (count < excerpt.events.size() && start + count < whole.events.size()) {
        const Event& one = whole.at(start + count);
        const Event& other = excerpt.at(count);
        if (!sameEvent(one, other, true) ||
            std::abs(one.timeMs - whole.at(start).timeMs - (other.timeMs - excerpt.originMs)) > toleranceMs) {
            break;
        }
        ++count;
    }
    return count;
}

/// A reproduction plays one episode of a long log, so the longer track starts at the episode that fits best.
void lineUp(ComparedTrack& left, ComparedTrack& right, Millis toleranceMs) {
    ComparedTrack& whole = left.events.size() > right.events.size() ? left : right;
    const ComparedTrack& excerpt = &whole == &left ? right : left;
    std::size_t best = 0;
    std::size_t bestCount = agreementFrom(whole, 0, excerpt, toleranceMs);
    for (std::size_t start = 1; start < whole.events.size() && bestCount < excerpt.events.size(); ++start) {
        if (const std::size_t count =
                beginsEpisode(whole.at(start).kind) ? agreementFrom(whole, start, excerpt, toleranceMs) : 0;
            count > bestCount) {
            best = start;
            bestCount = count;
        }
    }
    if (best > 0) {
        whole.events.erase(whole.events.begin(), whole.events.begin() + static_cast<std::ptrdiff_t>(best));
        whole.originMs = whole.at(0).timeMs;
    }
}

Message describeDifference(const Event* left, const Event* right, Millis lateMs, const ComparisonOptions& options) {
    if (!left || !right) {
        return (left ? Text("compare.only_left", "{player}: only the first run goes on, with {event}.")
                     : Text("compare.only_right", "{player}: only the second run goes on, with {event}."))
            .with("event", specOf((left ? left : right)->kind).name);
    }
    if (left->kind != right->kind) {
        return Text("compare.other", "{player}: the first run has {left}, and the second has {right}.")
            .with("left", specOf(left->kind).name)
            .with("right", specOf(right->kind).name);
    }
    if (!sameEvent(*left, *right, options.lenient)) {
        const auto telling = [&](const Event& event, const Event& other) {
            return std::string(specOf(event.kind).name) + fieldsText(differingFields(event, other, options.lenient));
        };
        return Text("compare.other", "{player}: the first run has {left}, and the second has {right}.")
            .with("left", telling(*left, *right))
            .with("right", telling(*right, *left));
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

std::pair<ComparedTrack, ComparedTrack> tracksOf(const Recording& left, const Recording& right, std::size_t source,
                                                 const ComparisonOptions& options) {
    KindSet kinds = options.lenient ? kindsIn(left) & kindsIn(right) : KindSet().set();
    // Records with nothing in common, such as a run and an empty log, must not pass for alike.
    if (KindSet(kinds).reset(static_cast<std::size_t>(EventKind::RecordEnded)).none()) {
        kinds.set();
    }
    std::pair tracks(trackOf(left, source, kinds, options.lenient),
                     trackOf(right, source < left.sources.size() ? counterpartOf(left, right, source) : source, kinds,
                             options.lenient));
    if (options.lenient && comesFromLog(left) != comesFromLog(right)) {
        lineUp(tracks.first, tracks.second, options.toleranceMs);
    }
    return tracks;
}

} // namespace

ComparisonOptions comparisonOptionsFor(const Recording& left, const Recording& right) {
    constexpr Millis jitterMs = 100;
    return comesFromLog(left) || comesFromLog(right) ? ComparisonOptions{true, jitterMs} : ComparisonOptions{};
}

std::optional<Difference> firstDifference(const Recording& left, const Recording& right,
                                          const ComparisonOptions& options) {
    // A log is one client's, so the other players of a simulation are no difference.
    const std::size_t players = options.lenient ? std::min(left.sources.size(), right.sources.size())
                                                : std::max(left.sources.size(), right.sources.size());
    std::optional<std::pair<Millis, Difference>> first;
    for (std::size_t source = 0; source < players; ++source) {
        const bool onLeft = source < left.sources.size();
        const auto [leftTrack, rightTrack] = tracksOf(left, right, source, options);
        auto found = compareTracks(leftTrack, rightTrack, options);
        if (found && (!first || found->first < first->first)) {
            Message& description = found->second.description;
            description = description.with("player", (onLeft ? left : right).sources[source].player);
            first = std::move(found);
        }
    }
    return first ? std::optional(std::move(first->second)) : std::nullopt;
}

Millis liningUpShiftMs(const Recording& left, const Recording& right, const ComparisonOptions& options) {
    const auto [leftTrack, rightTrack] = tracksOf(left, right, 0, options);
    return leftTrack.events.empty() || rightTrack.events.empty() ? 0 : rightTrack.originMs - leftTrack.originMs;
}

std::string eventText(const Event& event) {
    return std::string(specOf(event.kind).name) + fieldsText(event.fields);
}

} // namespace waygate
