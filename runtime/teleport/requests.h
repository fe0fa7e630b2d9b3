#pragma once

#include "runtime/ports/context.h"

#include <list>

namespace waygate {

using Completion = std::function<void(Outcome)>;

/// Somebody who asked for a teleport, and will hear its result exactly once. Each has its own completion: a
/// shared slot would be overwritten by the next request, and the first caller would never lift its black screen.
class Caller {
public:
    Caller(Context& context, std::int64_t number, Completion completion)
        : context_(context), number_(number), completion_(std::move(completion)) {}
    Caller(const Caller&) = delete;
    Caller& operator=(const Caller&) = delete;
    ~Caller();

    [[nodiscard]] std::int64_t number() const { return number_; }
    /// What the caller hears when this object goes.
    void setOutcome(Outcome outcome) { outcome_ = outcome; }

private:
    Context& context_;
    std::int64_t number_;
    Completion completion_;
    Outcome outcome_ = Outcome::Aborted;
};

/// The requests that still wait for their notice. Asking locks and covers nothing, so neither can a refusal.
class Requests {
public:
    explicit Requests(Context& context) : context_(context) {}

    void send(std::int64_t teleportId, Completion completion);
    void receive(const TeleportAnswer& answer);

    /// Takes the caller of the oldest request that this notice fulfils, if there is one.
    std::unique_ptr<Caller> claim(const TeleportNotice& notice);
    /// Ends that request instead, because a newer notice has overtaken its own.
    void supersede(const TeleportNotice& notice);
    void abandonAll(const char* cause);

private:
    struct Request {
        std::int64_t teleportId = 0;
        std::unique_ptr<Caller> caller;
        bool answered = false;
        Routine timeOut;
    };
    using Position = std::list<Request>::iterator;

    Routine timeOut(Request& request);
    Position oldestFor(const TeleportNotice& notice);
    void abandon(Request& request, Outcome outcome, const char* cause);

    Context& context_;
    std::list<Request> requests_; ///< one with no caller has ended
    std::int64_t lastCaller_ = 0;
};

} // namespace waygate
