#include "editor/session/track/trackers.h"

namespace waygate {
namespace {

/// The teleport whose LoadDone is still being retried.
EpisodeFacts* unansweredSender(PlayerRecord& record) {
    EpisodeFacts* sender = record.at(record.loadDoneSender);
    if (!sender) {
        return nullptr;
    }
    const LoadDoneRecord& loadDone = sender->episode.loadDone;
    return loadDone.answeredMs || loadDone.gaveUpMs || loadDone.cancelledMs ? nullptr : sender;
}

EpisodeFacts* senderOf(PlayerRecord& record, const Event& event) {
    if (EpisodeFacts* named = teleportNamedBy(record, event)) {
        return named;
    }
    EpisodeFacts* retrying = unansweredSender(record);
    const EpisodeFacts* running = record.running(record.teleport);
    const bool nobodyElseReady = record.tells(EventKind::LoadDoneAnswered) &&
                                 record.tells(EventKind::GroundConfirmed) &&
                                 !(running && running->episode.groundConfirmedMs);
    const bool onlyCovered = running && !running->announced && !running->episode.movedMs &&
                             !running->episode.groundConfirmedMs && record.tells(EventKind::GroundConfirmed);
    const auto attempt = event.integer(Field::Attempt);
    if (retrying && (attempt ? *attempt > 1 : nobodyElseReady || onlyCovered)) {
        return retrying;
    }
    EpisodeFacts* current = currentTeleport(record);
    return current ? current : record.latest(record.teleport);
}

void onLoadDoneSent(PlayerRecord& record, const Event& event) {
    EpisodeFacts* facts = senderOf(record, event);
    facts = facts ? facts : currentOrNewTeleport(record);
    if (facts) {
        record.cite(*facts);
        facts->episode.loadDone.sentMs.push_back(record.nowMs());
        record.loadDoneSender = facts->index;
        noteRelease(record, *facts);
    }
}

void onLoadDoneEnded(PlayerRecord& record, const Event& event, std::optional<Millis> LoadDoneRecord::* when) {
    EpisodeFacts* facts = teleportNamedBy(record, event);
    // A client that is offline cancels in place of sending.
    EpisodeFacts* running = record.running(record.teleport);
    if (!facts && event.kind == EventKind::LoadDoneCancelled && running &&
        running->episode.groundConfirmedMs == record.nowMs() && running->episode.loadDone.sentMs.empty()) {
        facts = running;
    }
    facts = facts ? facts : unansweredSender(record);
    if (!facts && event.kind == EventKind::LoadDoneAnswered && record.tells(EventKind::LoadDoneSent)) {
        facts = record.at(record.loadDoneSender);
        record.strayAnswerMs = facts ? record.strayAnswerMs : record.nowMs();
    } else if (!facts) {
        facts = currentTeleport(record);
        facts = facts ? facts : record.latest(record.teleport);
    }
    if (!facts && event.kind == EventKind::LoadDoneGaveUp) {
        facts = currentOrNewTeleport(record);
    }
    if (facts) {
        record.cite(*facts);
        std::optional<Millis>& timeMs = facts->episode.loadDone.*when;
        timeMs = timeMs.value_or(record.nowMs());
    }
}

} // namespace

bool trackLoadDone(PlayerRecord& record, const Event& event) {
    switch (event.kind) {
    case EventKind::LoadDoneSent: onLoadDoneSent(record, event); return true;
    case EventKind::LoadDoneAnswered: onLoadDoneEnded(record, event, &LoadDoneRecord::answeredMs); return true;
    case EventKind::LoadDoneGaveUp: onLoadDoneEnded(record, event, &LoadDoneRecord::gaveUpMs); return true;
    case EventKind::LoadDoneCancelled: onLoadDoneEnded(record, event, &LoadDoneRecord::cancelledMs); return true;
    default: return false;
    }
}

} // namespace waygate
