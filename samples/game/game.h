#pragma once

#include <waygate/runtime.h>

#include <cstdio>
#include <map>

namespace sample {

using namespace waygate;

/// A host with every port. The level's boxes are the ground, the server is a function, and nothing is drawn.
/// Its client log goes to standard output.
class Game : ClockPort, WorldPort, CharacterPort, NetworkPort, ScreenPort, SequencePort, LogPort {
public:
    /// `link` is the live link to the editor, or null.
    Game(const std::shared_ptr<const Project>& project, const Level& level, LiveSender* link)
        : link_(link), level_(level.id), pose_{standingAtBorn(level, project->constants)}, writer_(project->logRules),
          client_(project, {*this, *this, *this, *this, *this, *this, *this}, "player", level.id) {}

    Client& client() { return client_; }

    [[nodiscard]] Millis nowMs() const override { return nowMs_; }

    void frame(Millis nowMs) {
        nowMs_ = nowMs;
        client_.beginFrame(); // outside the world's tick
        while (!work_.empty() && work_.begin()->first <= nowMs) {
            client_.complete(work_.extract(work_.begin()).mapped());
        }
        client_.tick(); // after movement
        if (auto pushed = link_ ? link_->pump(nowMs, client_.project()) : nullptr) {
            client_.reconfigure(std::move(pushed));
        }
    }

private:
    void finishIn(Millis delayMs, TaskId task) { work_.emplace(nowMs_ + delayMs, task); }

    [[nodiscard]] GroundHit traceDown(Vec3 start, double lengthCm) const override {
        const Level* level = findById(client_.project().levels, level_);
        if (!level || streamingProgress() < 1) {
            return GroundHit::Nothing;
        }
        for (const Geometry& piece : level->geometry) {
            if (piece.box &&
                piece.box->contains({start.x, start.y, std::clamp(piece.box->center.z, start.z - lengthCm, start.z)})) {
                return piece.movable ? GroundHit::Movable : GroundHit::Static;
            }
        }
        return GroundHit::Nothing;
    }
    [[nodiscard]] double streamingProgress() const override { return nowMs_ >= streamedAtMs_ ? 1 : 0; }
    void switchLevel(const std::string& level, TaskId loaded) override {
        level_ = level;
        finishIn(1000, loaded);
    }
    void applyEntity(const EntityMessage& /*message*/) override {}
    void moveMirror(const std::string& /*player*/, const std::string& /*level*/, Pose /*pose*/) override {}
    [[nodiscard]] std::vector<std::string> cullablePropsIn(const Box& /*space*/) const override { return {}; }
    void setPropHidden(const std::string& /*prop*/, bool /*hidden*/) override {}

    [[nodiscard]] Pose pose() const override { return pose_; }
    [[nodiscard]] bool isOnGround() const override { return true; }
    [[nodiscard]] std::string avatar() const override { return "hero"; }
    void place(Pose pose) override {
        pose_ = pose;
        streamedAtMs_ = nowMs_ + 200;
    }
    void setLocked(bool /*locked*/) override {}
    void holdUntilStreamed() override {}
    void setVisible(bool /*visible*/) override {}
    void playSkill(int /*skillId*/, TaskId finished) override { finishIn(300, finished); }
    void resetCamera() override {}

    void send(const ClientMessage& message) override {
        if (const auto* request = std::get_if<TeleportRequest>(&message)) {
            serve(request->teleportId);
        } else if (const auto* ready = std::get_if<LoadDoneRequest>(&message)) {
            client_.receive(LoadDoneAnswer{ready->serverMoveVersion});
        } else if (std::holds_alternative<RebornRequest>(message)) {
            client_.receive(RebornAnswer{});
        }
    }
    void serve(std::int64_t teleportId) {
        for (const Level& level : client_.project().levels) {
            for (const Node& node : level.nodes) {
                if (teleportIdOf(level, node) == teleportId && node.target) {
                    client_.receive(TeleportAnswer{teleportId, 0});
                    client_.receive(TeleportNotice{.player = "player",
                                                   .serverMoveVersion = ++serverMoveVersion_,
                                                   .reason = std::string(reasonOf(node)),
                                                   .level = node.target->level.empty() ? level.id : node.target->level,
                                                   .target = {node.target->position, node.target->yawDeg},
                                                   .showInfo = node.showInfo,
                                                   .flow = node.flow,
                                                   .teleportId = teleportId});
                    return;
                }
            }
        }
        client_.receive(TeleportAnswer{teleportId, 1});
    }

    void setBlack(bool /*up*/, Millis /*fadeMs*/) override {}
    [[nodiscard]] bool canForceBlack() const override { return true; }
    void openLoading(TaskId showing) override {
        loading_ = true;
        client_.complete(showing);
    }
    void closeLoading(TaskId gone) override {
        loading_ = false;
        client_.complete(gone);
    }
    void removeLoading() override { loading_ = false; }
    [[nodiscard]] bool isLoadingViewShowing() const override { return loading_; }
    void setLoadingPercent(int /*percent*/) override {}
    void setSeamlessMask(bool /*up*/) override {}

    void loadTransitionLevel(TaskId loaded) override { finishIn(50, loaded); }
    void unloadTransitionLevel() override {}
    ObjectHandle acquireSequenceActor() override { return {}; }
    ObjectHandle acquireSequencePlayer(ObjectHandle /*actor*/) override { return {}; }
    ObjectHandle bindAvatar(ObjectHandle /*actor*/, const std::string& /*avatar*/) override { return {}; }
    void release(ObjectHandle /*object*/) override {}
    void setCameraAspectConstrained(ObjectHandle /*actor*/, bool /*constrained*/) override {}
    void prepare(ObjectHandle /*player*/, Sequence /*sequence*/, TaskId ready) override { client_.complete(ready); }
    void play(ObjectHandle /*player*/, Sequence /*sequence*/, TaskId started, TaskId finished) override {
        client_.complete(started);
        finishIn(200, finished);
    }
    void stop(ObjectHandle /*player*/, TaskId stopped) override { client_.complete(stopped); }

    void record(Event event) override {
        if (link_) {
            link_->send(event);
        }
        if (const std::optional<std::string> line = writer_.line(event)) {
            std::puts(line->c_str());
            std::fflush(stdout);
        }
    }
    [[nodiscard]] bool wantsDetails() const override { return link_ != nullptr; }

    LiveSender* link_;
    Millis nowMs_ = 0;
    Millis streamedAtMs_ = 0;
    std::string level_;
    Pose pose_;
    bool loading_ = false;
    std::int64_t serverMoveVersion_ = 0;
    std::multimap<Millis, TaskId> work_;
    LogLineWriter writer_;
    Client client_; ///< last, because it calls the ports as it comes and goes
};

} // namespace sample
