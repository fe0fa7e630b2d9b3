#include "runtime/client/simple_host.h"

#include "runtime/base/assertion.h"
#include "runtime/client/client.h"

namespace waygate {

/// Black is up for as long as any of the three covers is.
class SimpleHost::BlackForAllCovers final : public ScreenPort {
public:
    explicit BlackForAllCovers(SimpleHost& host) : host_(host) {}

    void setBlack(bool up, Millis fadeMs) override {
        black_ = up;
        if (!loading_ && !seamlessMask_) {
            host_.showBlack(up, fadeMs);
        }
    }
    [[nodiscard]] bool canForceBlack() const override { return true; }
    void openLoading(TaskId showing) override {
        setCover(loading_, true);
        host_.finishNow(showing);
    }
    void closeLoading(TaskId gone) override {
        removeLoading();
        host_.finishNow(gone);
    }
    void removeLoading() override { setCover(loading_, false); }
    [[nodiscard]] bool isLoadingViewShowing() const override { return loading_; }
    void setLoadingPercent(int /*percent*/) override {}
    void setSeamlessMask(bool up) override { setCover(seamlessMask_, up); }

private:
    void setCover(bool& cover, bool up) {
        cover = up;
        // Raising is passed on even if black is up, since that may still be fading.
        if (up || !(black_ || loading_ || seamlessMask_)) {
            host_.showBlack(up, 0);
        }
    }

    SimpleHost& host_;
    bool black_ = false;
    bool loading_ = false;
    bool seamlessMask_ = false;
};

class SimpleHost::EmptySequences final : public SequencePort {
public:
    explicit EmptySequences(SimpleHost& host) : host_(host) {}

    void loadTransitionLevel(TaskId loaded) override { host_.finishNow(loaded); }
    void unloadTransitionLevel() override {}
    ObjectHandle acquireSequenceActor() override { return {}; }
    ObjectHandle acquireSequencePlayer(ObjectHandle /*actor*/) override { return {}; }
    ObjectHandle bindAvatar(ObjectHandle /*actor*/, const std::string& /*avatar*/) override { return {}; }
    void release(ObjectHandle /*object*/) override {}
    void setCameraAspectConstrained(ObjectHandle /*actor*/, bool /*constrained*/) override {}
    void prepare(ObjectHandle /*player*/, Sequence /*sequence*/, TaskId ready) override { host_.finishNow(ready); }
    void play(ObjectHandle /*player*/, Sequence sequence, TaskId started, TaskId finished) override {
        host_.finishNow(started);
        if (sequence != Sequence::Seq2) {
            host_.finishNow(finished);
        }
    }
    void stop(ObjectHandle /*player*/, TaskId stopped) override { host_.finishNow(stopped); }

private:
    SimpleHost& host_;
};

SimpleHost::SimpleHost(ScreenPort* screen, SequencePort* sequences)
    : defaultScreen_(std::make_unique<BlackForAllCovers>(*this)),
      defaultSequences_(std::make_unique<EmptySequences>(*this)), screen_(screen ? *screen : *defaultScreen_),
      sequences_(sequences ? *sequences : *defaultSequences_) {}

SimpleHost::~SimpleHost() = default;

void SimpleHost::playSkill(int /*skillId*/, TaskId finished) {
    finishNow(finished);
}

void SimpleHost::applyEntity(const EntityMessage& /*message*/) {
    assertionFailed("\"a host that receives entities overrides applyEntity\"", __FILE__, __LINE__);
}

void SimpleHost::moveMirror(const std::string& /*player*/, const std::string& /*level*/, Pose /*pose*/) {
    assertionFailed("\"a host that receives other players' notices overrides moveMirror\"", __FILE__, __LINE__);
}

void SimpleHost::setPropHidden(const std::string& /*prop*/, bool /*hidden*/) {
    assertionFailed("\"a host with cullable props overrides setPropHidden\"", __FILE__, __LINE__);
}

Ports SimpleHost::ports() {
    return {*this, *this, *this, *this, screen_, sequences_, *this};
}

void SimpleHost::finishNow(TaskId task) {
    WAYGATE_ASSERT(connected_);
    connected_->complete(task);
}

} // namespace waygate
