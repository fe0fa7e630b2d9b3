#include "runtime/client/client.h"

#include "runtime/reborn/reborn_controller.h"
#include "runtime/teleport/teleport_controller.h"

namespace waygate {
namespace {

Context contextAtStart(std::shared_ptr<const Project> project, const Ports& ports, std::string player,
                       std::string level) {
    Context context{ports, std::move(project), std::move(player), std::move(level)};
    context.scheduler.setNow(ports.clock.nowMs());
    return context;
}

bool isRuntimesOwn(std::string_view owner) {
    return owner == nameOf(Mover::Teleport) || owner == nameOf(Mover::Reborn);
}

} // namespace

/// The systems, and the rules for which of them gives way to which.
class Client::Parts : public TeleportNeighbours {
public:
    explicit Parts(Context start) : context(std::move(start)) {}

    Parts& atThisMoment() {
        context.scheduler.setNow(context.clock.nowMs());
        return *this;
    }

    std::unique_ptr<BlackTag> makeWay() override {
        blink.abort();
        return reborn.interrupt();
    }

    void arrived(Pose pose) override { reborn.recordArrival(pose); }

    void route(const ServerMessage& message) {
        const bool needsWorld =
            std::holds_alternative<TeleportNotice>(message) || std::holds_alternative<EntityMessage>(message);
        if (travelling && needsWorld) {
            heldForTravel.push_back(message);
            return;
        }
        adoptProjectIfIdle();
        std::visit([this](const auto& content) { this->handle(content); }, message);
    }

    void adoptProjectIfIdle() {
        if (nextProject && !teleports.active() && !reborn.active() && !blink.active()) {
            reborn.forgetLevel();
            context.project = std::move(nextProject);
        }
    }

    [[nodiscard]] std::optional<Mover> changingScene() const {
        if (travelling) {
            return Mover::Travel;
        }
        return teleports.active() ? std::optional(Mover::Teleport) : std::nullopt;
    }

    void letGoOfWorld(const char* cause) {
        teleports.abort();
        teleports.stopWaitingForServer(cause);
        makeWay();
    }

    Context context;
    BlackScreen black{context};
    Blink blink{context};
    RebornController reborn{context, black, blink};
    TeleportController teleports{context, black, *this};
    std::shared_ptr<const Project> nextProject;
    bool travelling = false;
    std::vector<ServerMessage> heldForTravel;

private:
    template <class Content>
    void handle(const Content& content) {
        teleports.receive(content);
    }
    void handle(const RebornAnswer& answer) { reborn.receive(answer); }
    void handle(ConnectionRestored /*message*/) { context.connected = true; }
    void handle(ConnectionLost /*message*/) {
        context.connected = false;
        teleports.stopWaitingForServer("disconnected");
    }
};

Client::Client(std::shared_ptr<const Project> project, const Ports& ports, std::string player, std::string level)
    : parts_(std::make_unique<Parts>(contextAtStart(std::move(project), ports, std::move(player), std::move(level)))) {
    const Context& context = parts_->context;
    const Pose pose = ports.character.pose();
    context.record(EventKind::SessionStarted, {{Field::Player, context.player},
                                               {Field::Level, context.level},
                                               {Field::Position, pose.position},
                                               {Field::Yaw, pose.yawDeg}});
    parts_->reborn.recordArrival(pose);
}

Client::Client(std::shared_ptr<const Project> project, SimpleHost& host, std::string player, std::string level)
    : Client(std::move(project), host.ports(), std::move(player), std::move(level)) {
    host.connected_ = this;
}

Client::~Client() {
    Parts& parts = parts_->atThisMoment();
    // As if travelling and offline, so that neither a queued notice nor a completion can start anything.
    parts.travelling = true;
    parts.context.connected = false;
    parts.letGoOfWorld("shutdown");
    parts.context.scheduler.dispatch();
}

void Client::beginFrame() {
    parts_->atThisMoment().context.scheduler.beginFrame();
}

void Client::dispatch() {
    parts_->atThisMoment().context.scheduler.dispatch();
}

void Client::tick() {
    Parts& parts = parts_->atThisMoment();
    parts.context.scheduler.dispatch();
    parts.adoptProjectIfIdle();
    parts.reborn.tick(parts.changingScene().has_value());
    parts.context.scheduler.runTimers();
}

Millis Client::nextWakeMs() const {
    return std::min(parts_->context.scheduler.nextWakeMs(), parts_->reborn.nextWakeMs());
}

void Client::noteSkippedFrame(Millis frameMs) {
    parts_->reborn.passHeightChecksUntil(frameMs);
}

void Client::receive(ServerMessage message) {
    parts_->context.scheduler.post([&parts = *parts_, message = std::move(message)] { parts.route(message); });
}

void Client::complete(TaskId task) {
    parts_->context.scheduler.post([&tasks = parts_->context.tasks, task] { tasks.close(task); });
}

void Client::pushRebornArea(std::string id, std::optional<Vec3> lookAt, std::optional<Millis> intervalMs) {
    Parts& parts = *parts_;
    parts.context.scheduler.post([&parts, level = parts.context.level, id = std::move(id), lookAt, intervalMs] {
        // An area that was entered between worlds is of the level that is loading.
        if (level.empty() || level == parts.context.level) {
            parts.reborn.pushArea(id, lookAt, intervalMs);
        }
    });
}

void Client::popRebornArea(std::string id) {
    parts_->context.scheduler.post([&reborn = parts_->reborn, id = std::move(id)] { reborn.popArea(id); });
}

void Client::requestTeleport(std::int64_t teleportId, std::function<void(Outcome)> completion) {
    parts_->atThisMoment().teleports.request(teleportId, std::move(completion));
}

bool Client::move(Vec3 position) {
    Parts& parts = parts_->atThisMoment();
    if (const std::optional<Mover> busyWith = parts.changingScene()) {
        recordIgnoredMove(parts.context, Mover::Move, position, *busyWith);
        return false;
    }
    writePosition(parts.context, Mover::Move, {position, parts.context.character.pose().yawDeg});
    return true;
}

bool Client::blink(Vec3 target) {
    Parts& parts = parts_->atThisMoment();
    std::optional<Mover> busyWith = parts.changingScene();
    if (parts.reborn.holdsLock()) {
        busyWith = Mover::Reborn;
    } else if (parts.blink.active()) {
        busyWith = Mover::Blink;
    }
    if (busyWith) {
        recordIgnoredMove(parts.context, Mover::Blink, target, *busyWith);
        return false;
    }
    return parts.blink.start(target);
}

bool Client::triggerReborn(int ruleId) {
    return !parts_->changingScene() && parts_->atThisMoment().reborn.trigger(ruleId);
}

bool Client::addBlack(std::string_view owner) {
    return !isRuntimesOwn(owner) && parts_->atThisMoment().black.add(owner);
}

void Client::removeBlack(std::string_view owner) {
    if (!isRuntimesOwn(owner)) {
        parts_->atThisMoment().black.remove(owner);
    }
}

void Client::beginMapTravel() {
    Parts& parts = parts_->atThisMoment();
    // Whatever the server has said so far is about the map that is being left.
    parts.context.scheduler.dispatch();
    parts.heldForTravel.clear();
    parts.letGoOfWorld("travel");
    parts.travelling = true;
    parts.context.level.clear();
    // At once, since the same map may be up again before the next tick.
    parts.reborn.followLevel();
}

void Client::endMapTravel(std::string level, Pose start) {
    Parts& parts = parts_->atThisMoment();
    parts.travelling = false;
    parts.context.level = std::move(level);
    parts.context.record(EventKind::LevelEntered, {{Field::Level, parts.context.level}});
    writePosition(parts.context, Mover::Travel, start);
    parts.reborn.recordArrival(start);
    for (ServerMessage& message : std::exchange(parts.heldForTravel, {})) {
        receive(std::move(message));
    }
}

void Client::reconfigure(std::shared_ptr<const Project> project) {
    parts_->nextProject = std::move(project);
}

const Project& Client::project() const {
    return *parts_->context.project;
}

const std::string& Client::level() const {
    return parts_->context.level;
}

bool Client::isTeleporting() const {
    return parts_->teleports.active();
}

Pose Client::safePoint() const {
    return parts_->reborn.safePoint().pose;
}

} // namespace waygate
