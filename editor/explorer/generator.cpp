#include "editor/explorer/generator.h"

#include "editor/explorer/dice.h"
#include "editor/explorer/settling.h"

namespace waygate {
namespace {

/// Three falls forced in a row would be a reborn_loop of the explorer's own making.
constexpr int mostForcedFalls = 2;

// Each roll of the dice stands in a statement or a braced list of its own: a call's arguments have no fixed order.
class SessionGenerator {
public:
    SessionGenerator(const Project& project, const Places& places, Dice dice)
        : project_(project), places_(places), dice_(dice) {}

    Scenario generate() {
        using Self = SessionGenerator;
        std::vector<Move> actions = someOf({&Self::fall, &Self::wander, &Self::sendEntities, &Self::displace}, 2);
        std::ranges::copy(someOf({&Self::travel, &Self::swapAvatar, &Self::setServerPoint}, 4),
                          std::back_inserter(actions));
        actions.insert(actions.end(), {&Self::useNode, &Self::useNode, &Self::teleport, &Self::teleport});
        std::vector<Move> faults =
            someOf({&Self::drop, &Self::delay, &Self::duplicate, &Self::hang, &Self::addBlack}, 2);
        std::ranges::copy(someOf({&Self::disconnect, &Self::refuse, &Self::slowDown}, 4), std::back_inserter(faults));

        addPlayers();
        for (std::int64_t left = dice_.between(1, 8); left > 0; --left) {
            nowMs_ += pauseMs();
            actor_ = static_cast<std::size_t>(dice_.oneIn(2) ? 0 : dice_.between(0, std::ssize(likelyPlaces_) - 1));
            while (!faults.empty() && dice_.between(1, 5) <= 2) {
                (this->*dice_.pick(faults))();
            }
            (this->*dice_.pick(actions))();
        }
        std::ranges::stable_sort(scenario_.steps, {}, &Step::atMs);
        scenario_.durationMs = settledDurationMs(scenario_, project_.constants);
        return std::move(scenario_);
    }

private:
    using Move = void (SessionGenerator::*)();

    /// Where a player probably is. A lost message makes it wrong, which only adds to the variety.
    struct LikelyPlace {
        const LevelPlaces* level;
        Vec3 position;
        int forcedFalls = 0;
    };

    std::vector<Move> someOf(std::initializer_list<Move> moves, int oneIn) {
        std::vector<Move> chosen;
        std::ranges::copy_if(moves, std::back_inserter(chosen), [&](Move /*move*/) { return dice_.oneIn(oneIn); });
        return chosen;
    }

    void addPlayers() {
        const LevelPlaces& level = dice_.pick(places_.levels);
        scenario_.level = level.id;
        scenario_.latencyMs = dice_.oneOf<Millis>({0, 10, 40, 40, 150, 600});
        scenario_.cellLoadMs = dice_.oneOf<Millis>({0, 50, 300, 300, 1500, 6000});
        scenario_.levelLoadMs = dice_.oneOf<Millis>({0, 500, 2000, 2000, 12000});
        scenario_.tickMs = dice_.oneOf<Millis>({10, 10, 16, 33, 50});
        const int count = dice_.oneOf({1, 1, 1, 2, 2, 3, 4});
        for (int index = 0; index < count; ++index) {
            ScenarioPlayer player{std::string(1, static_cast<char>('a' + index)), dice_.pick(level.spots)};
            if (index > 0 && dice_.oneIn(2)) {
                player.latencyMs = dice_.between(0, 400);
                player.cellLoadMs = dice_.between(0, 9000);
            }
            likelyPlaces_.push_back({&level, *player.position});
            scenario_.players.push_back(std::move(player));
        }
    }

    /// Mostly short enough to fall inside what is under way, and now and then long enough to meet its time-outs.
    Millis pauseMs() { return dice_.between(0, dice_.oneOf<Millis>({0, 10, 60, 60, 200, 200, 600, 600, 4500})) * 10; }

    /// From shorter than any time-out to longer than all of them.
    Millis faultDurationMs() {
        const Constants& constants = project_.constants;
        const Millis scaleMs =
            dice_.oneOf<Millis>({500, 3000, 3000, constants.masks.taskTimeoutMs, constants.sequence.enterWaitTimeoutMs,
                                 constants.sequence.enterBackstopTimeoutMs, constants.stall.alarmIntervalMs});
        return dice_.between(1, std::clamp<Millis>(scaleMs, 100, longestAwaitedMs) * 3 / 20) * 10;
    }

    void add(StepAction action, Millis laterMs = 0) { addFor(actor_, std::move(action), laterMs); }

    void addFor(std::size_t player, StepAction action, Millis laterMs) {
        scenario_.steps.push_back({nowMs_ + laterMs, std::move(action), {scenario_.players[player].id}});
    }

    /// Strikes anyone, either just before the next action or in the middle of it.
    std::pair<std::size_t, Millis> addFault(StepAction action) {
        const auto affected =
            dice_.oneIn(2) ? actor_ : static_cast<std::size_t>(dice_.between(0, std::ssize(likelyPlaces_) - 1));
        const Millis laterMs = dice_.oneIn(2) ? 0 : pauseMs();
        addFor(affected, std::move(action), laterMs);
        return {affected, laterMs};
    }

    /// For the actor, and often for others as a party.
    void addTeleport(StepAction action, const LevelPlaces* level, Vec3 position) {
        add(std::move(action));
        const bool party = dice_.between(1, 3) <= 2;
        for (std::size_t player = 0; player < likelyPlaces_.size(); ++player) {
            if (player != actor_ && (!party || dice_.oneIn(5))) {
                continue;
            }
            if (player != actor_) {
                scenario_.steps.back().players.push_back(scenario_.players[player].id);
            }
            likelyPlaces_[player].level = level ? level : likelyPlaces_[player].level;
            likelyPlaces_[player].position = position;
        }
    }

    Vec3 spotNear(const LevelPlaces& level, Vec3 position) {
        Vec3 nearest = dice_.pick(level.spots);
        for (int tries = dice_.oneOf({0, 0, 4, 30}); tries > 0; --tries) {
            const Vec3 other = dice_.pick(level.spots);
            nearest = distanceCm(other, position) < distanceCm(nearest, position) ? other : nearest;
        }
        return nearest;
    }

    std::optional<ShowType> showType() {
        return dice_.oneOf<std::optional<ShowType>>({{}, {}, ShowType::Fly, ShowType::Fade});
    }

    void useNode() {
        if (places_.nodes.empty()) {
            teleport();
            return;
        }
        const UsableNode& node = dice_.pick(places_.nodes);
        addTeleport(steps::UseNode{node.id}, findById(places_.levels, node.targetLevel),
                    likelyPlaces_[actor_].position);
    }

    void teleport() {
        const LevelPlaces& level = dice_.oneIn(5) ? dice_.pick(places_.levels) : *likelyPlaces_[actor_].level;
        steps::Teleport order{.position = spotNear(level, likelyPlaces_[actor_].position),
                              .level = level.id,
                              .showInfo = {showType(), showType()},
                              .flow = dice_.oneIn(8) ? FlowChoice::V2 : FlowChoice::Auto};
        if (!project_.reasons.empty() && !dice_.oneIn(3)) {
            order.reason = dice_.pick(project_.reasons).name;
        }
        addTeleport(order, &level, order.position);
    }

    void travel() {
        const LevelPlaces& level = dice_.pick(places_.levels);
        scenario_.world.useSeamlessTravel = dice_.oneIn(2);
        add(steps::Travel{dice_.any<TravelCall>(), level.id, dice_.oneIn(2), dice_.oneIn(2), dice_.oneIn(6)});
        likelyPlaces_[actor_].level = &level;
    }

    bool mayForceFall() { return likelyPlaces_[actor_].forcedFalls++ < mostForcedFalls; }

    void fall() {
        const LikelyPlace& likely = likelyPlaces_[actor_];
        if (!mayForceFall()) {
            return;
        }
        if (likely.level->ledges.empty() || dice_.oneIn(3)) {
            add(steps::Move{{likely.position.x, likely.position.y, std::floor(likely.level->minZCm) - 100}});
            return;
        }
        const LedgeEdge& ledge = dice_.pick(likely.level->ledges);
        add(steps::Move{ledge.position});
        add(steps::WalkTo{ledge.beyond.x, ledge.beyond.y}, 10);
        add(steps::Stop{}, 1500);
        // What follows is then likely to meet the reborn.
        nowMs_ += dice_.between(0, 200) * 10;
    }

    void wander() {
        if (mayForceFall()) {
            const Vec3 goal = dice_.pick(likelyPlaces_[actor_].level->spots);
            add(steps::WalkTo{goal.x, goal.y});
            if (dice_.oneIn(3)) {
                add(steps::Jump{}, dice_.between(0, 50) * 10);
            }
            add(steps::Stop{}, dice_.between(10, 150) * 10);
        }
    }

    void displace() {
        if (mayForceFall()) {
            const Vec3 spot = spotNear(*likelyPlaces_[actor_].level, likelyPlaces_[actor_].position);
            add(dice_.oneIn(3) ? StepAction(steps::Move{spot}) : StepAction(steps::Blink{spot}));
        }
    }

    void sendEntities() {
        Millis laterMs = 0;
        for (std::int64_t left = dice_.between(1, 4); left > 0; --left) {
            add(steps::Entity{dice_.any<EntityOp>(), dice_.oneOf({"chest", "guard"}), likelyPlaces_[actor_].position},
                laterMs);
            laterMs += dice_.between(0, 100) * 10;
        }
    }

    void swapAvatar() { add(steps::TrialCharacter{dice_.oneOf({"knight", "archer"})}); }
    void setServerPoint() { add(steps::ServerPoint{dice_.pick(places_.serverPoints)}); }

    LinkMessage linkMessage() { return dice_.oneIn(3) ? LinkMessage::LoadDone : dice_.any<LinkMessage>(); }
    int faultCount() { return dice_.oneOf({1, 1, 1, 2, 3, 4, 7}); }

    void drop() { addFault(steps::Drop{linkMessage(), faultCount()}); }
    void delay() { addFault(steps::Delay{linkMessage(), faultCount(), faultDurationMs()}); }
    void duplicate() { addFault(steps::Duplicate{linkMessage(), faultCount()}); }
    void hang() { addFault(steps::Hang{dice_.any<HostTask>(), faultDurationMs()}); }
    void disconnect() { addFault(steps::Disconnect{}); }
    void refuse() { addFault(steps::Refuse{}); }

    void slowDown() {
        addFault(steps::Timing{dice_.between(0, 800), dice_.between(0, 15000), dice_.between(0, 25000)});
    }

    void addBlack() {
        const std::string owner = dice_.oneOf({"story", "results"});
        const auto [affected, laterMs] = addFault(steps::AddBlack{owner});
        addFor(affected, steps::RemoveBlack{owner}, laterMs + pauseMs());
    }

    const Project& project_;
    const Places& places_;
    Dice dice_;
    Scenario scenario_;
    std::vector<LikelyPlace> likelyPlaces_;
    std::size_t actor_ = 0;
    Millis nowMs_ = 0;
};

} // namespace

Scenario generateSession(const Project& project, const Places& places, std::uint64_t seed, std::int64_t run) {
    return SessionGenerator(project, places, Dice(seed, static_cast<std::uint64_t>(run))).generate();
}

} // namespace waygate
