#pragma once

#include "editor/checks/ground/level_ground.h"

#include <map>

namespace waygate {

struct LandingAnswer {
    LandingVerdict verdict;
    std::optional<Vec3> goodSpot; ///< looked for only if the verdict is bad
};

struct AreaAnswer {
    bool records = false;
    bool isCoarse = false;                   ///< a small place that records may have been missed
    std::optional<double> groundedCenterZCm; ///< a height at which the same box would record
};

/// Remembers what rays have shown about one level, for as long as nothing near them changes.
/// A round goes: beginRound(), any number of ask(), answerAll(), and then about().
class GroundAnswers {
public:
    /// Begins a round for the level as it is now. The arguments must outlive the round.
    void beginRound(const Level& level, const Constants& constants, std::shared_ptr<const CollisionWorld> world);

    void ask(Vec3 target);
    void ask(const Box& area);

    /// Forgets what was not asked, and works out what is not known. Returns how many those were.
    std::size_t answerAll();

    [[nodiscard]] const LandingAnswer& about(Vec3 target) const;
    [[nodiscard]] const AreaAnswer& about(const Box& area) const;
    [[nodiscard]] const LevelGround& ground() const { return *ground_; }

private:
    template <class Answer>
    struct Entry {
        std::optional<Answer> answer;
        Bounds reach; ///< all that the answer depends on lies within this
        bool asked = false;
    };
    using TargetKey = std::array<double, 3>;
    using AreaKey = std::array<double, 7>;

    void forgetNear(std::span<const Bounds> changes, bool indicesMoved);
    void answer(const TargetKey& key, Entry<LandingAnswer>& entry) const;
    void answer(const AreaKey& key, Entry<AreaAnswer>& entry) const;

    std::optional<LevelGround> ground_;
    std::map<TargetKey, Entry<LandingAnswer>> landings_;
    std::map<AreaKey, Entry<AreaAnswer>> areas_;

    // What the answers were worked out from.
    std::shared_ptr<const CollisionWorld> world_;
    Constants constants_;
    double minZCm_ = 0;
    std::vector<Box> killBoxes_;
    std::vector<Vec3> anchors_; ///< the born point and the nodes
};

} // namespace waygate
