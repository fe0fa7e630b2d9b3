#include "runtime/teleport/requests.h"

namespace waygate {

Caller::~Caller() {
    context_.record(EventKind::CallerNotified, {{Field::Caller, number_}, {Field::Outcome, outcome_}});
    if (completion_) {
        // Posted, so that the caller may ask for the next teleport from inside its completion.
        context_.scheduler.post([completion = std::move(completion_), outcome = outcome_] { completion(outcome); });
    }
}

void Requests::send(std::int64_t teleportId, Completion completion) {
    std::erase_if(requests_, [](const Request& request) { return !request.caller; });
    Request& request = requests_.emplace_back();
    request.teleportId = teleportId;
    request.caller = std::make_unique<Caller>(context_, ++lastCaller_, std::move(completion));
    context_.record(EventKind::TeleportRequested, {{Field::TeleportId, teleportId}, {Field::Caller, lastCaller_}});
    if (!context_.connected) {
        abandon(request, Outcome::Failed, "disconnected");
        return;
    }
    request.timeOut = timeOut(request);
    context_.network.send(TeleportRequest{teleportId});
}

void Requests::receive(const TeleportAnswer& answer) {
    Event answered = context_.event(EventKind::TeleportAnswered,
                                    {{Field::TeleportId, answer.teleportId}, {Field::Retcode, answer.retcode}});
    const auto request = std::ranges::find_if(requests_, [&](const Request& candidate) {
        return candidate.caller && !candidate.answered && candidate.teleportId == answer.teleportId;
    });
    if (request != requests_.end()) {
        request->answered = true;
        answered.set({Field::Caller, request->caller->number()});
    }
    context_.log.record(std::move(answered));
    if (request != requests_.end() && answer.retcode != 0) {
        request->caller->setOutcome(Outcome::Refused);
        requests_.erase(request);
    }
}

std::unique_ptr<Caller> Requests::claim(const TeleportNotice& notice) {
    const auto request = oldestFor(notice);
    if (request == requests_.end()) {
        return nullptr;
    }
    std::unique_ptr<Caller> caller = std::move(request->caller);
    requests_.erase(request);
    return caller;
}

void Requests::supersede(const TeleportNotice& notice) {
    if (const auto request = oldestFor(notice); request != requests_.end()) {
        abandon(*request, Outcome::Superseded, "superseded");
        requests_.erase(request);
    }
}

void Requests::abandonAll(const char* cause) {
    for (Request& request : requests_) {
        if (request.caller) {
            abandon(request, Outcome::Failed, cause);
        }
    }
    requests_.clear();
}

Routine Requests::timeOut(Request& request) {
    const Deadline deadline(context_, "request", context_.constants().request.timeoutMs);
    co_await context_.scheduler.sleepUntil(deadline.dueMs());
    abandon(request, Outcome::Failed, "timed_out");
}

Requests::Position Requests::oldestFor(const TeleportNotice& notice) {
    return std::ranges::find_if(
        requests_, [&](const Request& request) { return request.caller && request.teleportId == notice.teleportId; });
}

void Requests::abandon(Request& request, Outcome outcome, const char* cause) {
    context_.record(
        EventKind::RequestAbandoned,
        {{Field::TeleportId, request.teleportId}, {Field::Caller, request.caller->number()}, {Field::Cause, cause}});
    request.caller->setOutcome(outcome);
    request.caller.reset();
}

} // namespace waygate
