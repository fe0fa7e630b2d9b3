#include "tests/runtime/rules/playground.h"

#include "runtime/client/client.h"

#include <csetjmp>

namespace waygate::test {
namespace {

/// The ten functions. The ground is flat for |y| up to 1500, and the server is played by the test.
class TenFunctionGame : public SimpleHost {
public:
    [[nodiscard]] Millis nowMs() const override { return timeMs; }
    [[nodiscard]] GroundHit traceDown(Vec3 start, double /*lengthCm*/) const override {
        return std::abs(start.y) <= 1500 ? GroundHit::Static : GroundHit::Nothing;
    }
    void switchLevel(const std::string& /*level*/, TaskId loaded) override { loading = loaded; }
    [[nodiscard]] Pose pose() const override { return standing; }
    [[nodiscard]] bool isOnGround() const override { return true; }
    void place(Pose pose) override {
        standing = pose;
        movedInView = movedInView || !black;
        if (onPlace) {
            onPlace();
        }
    }
    void setLocked(bool now) override { locked = now; }
    void send(const ClientMessage& message) override { sent.push_back(message); }
    void showBlack(bool up, Millis /*fadeMs*/) override {
        timesUncovered += black && !up ? 1 : 0;
        black = up;
    }
    void record(Event event) override { events.push_back(std::move(event)); }

    void run(Millis durationMs) {
        for (const Millis endMs = timeMs + durationMs; timeMs < endMs; timeMs += 10) {
            client.beginFrame();
            client.tick();
        }
    }
    void notify(const std::string& level, Vec3 target, ShowInfo show = {}, FlowChoice flow = FlowChoice::Auto) {
        client.receive(TeleportNotice{"a", ++version, "portal", level, {target}, std::nullopt, show, flow});
    }
    void standAt(double xCm) {
        standing.position = {xCm, 0, standingZ};
        run(10);
    }
    /// The facing after a reborn.
    double fall() {
        client.triggerReborn(0);
        client.receive(RebornAnswer{});
        run(600);
        return standing.yawDeg;
    }
    [[nodiscard]] Played played() const { return Played({{{{"a"}}, events}}); }

    Millis timeMs = 0;
    Pose standing{{-2000, 0, standingZ}};
    bool locked = false;
    bool black = false;
    bool movedInView = false;
    int timesUncovered = 0;
    std::int64_t version = 0;
    TaskId loading{};
    std::function<void()> onPlace;
    std::vector<ClientMessage> sent;
    std::vector<Event> events;
    Client client{std::make_shared<const Project>(Playground().project), *this, "a", "yard"};
};

constexpr Vec3 farNorth{0, 1e12, standingZ};
constexpr Vec3 farSouth{0, -1e12, standingZ};

std::jmp_buf afterAssertion;
std::string failedCondition;

/// What an assertion in `work` says; empty if none fails. `work` must hold nothing that has a destructor.
std::string assertionIn(const std::function<void()>& work) {
    failedCondition.clear();
    const AssertionHandler before = setAssertionHandler([](const char* condition, const char* /*file*/, int /*line*/) {
        failedCondition = condition;
        std::longjmp(afterAssertion, 1);
    });
    if (setjmp(afterAssertion) == 0) {
        work();
    }
    setAssertionHandler(before);
    return failedCondition;
}

} // namespace

class SimpleHostTest : public QObject {
    Q_OBJECT
private slots:
    void everyFlowEndsBehindOneUnbrokenBlack() {
        using enum ShowType;
        for (const FlowChoice flow : {FlowChoice::Auto, FlowChoice::V2}) {
            for (const ShowInfo& show : {ShowInfo{Fly, Fly}, {Fly, Fade}, {Fade, Fly}, {Fade, Fade}}) {
                TenFunctionGame game;
                game.notify("yard", farAway, show, flow);
                game.run(3000);
                QCOMPARE(game.played().words(K::TeleportFinished, Field::Outcome), Words{"completed"});
                QCOMPARE(game.standing.position, farAway);
                QCOMPARE(game.timesUncovered, 1);
                QVERIFY(!game.movedInView && !game.black && !game.locked);
            }
        }
    }

    void theDefaultsHideNoMissingGround() {
        TenFunctionGame game;
        game.notify("yard", overNothing);
        game.run(101000);
        QVERIFY(game.played().has(K::StallAlarm) && !game.played().has(K::StreamingFinished));
        QVERIFY(game.black && game.locked);
    }

    void anotherSystemsBlackOutlastsTheLoadingScreen() {
        TenFunctionGame game;
        game.client.addBlack("story");
        game.notify("yard", farAway);
        game.run(3000);
        QVERIFY(game.black && !game.client.isTeleporting());
        game.client.removeBlack("story");
        QVERIFY(!game.black);
    }

    void workThatNoDefaultCanDoFailsAnAssertionThatTheHostTakes() {
        TenFunctionGame game;
        const EntityMessage entity;
        const std::string name;
        QVERIFY(assertionIn([&] { game.applyEntity(entity); }).find("applyEntity") != std::string::npos);
        QVERIFY(assertionIn([&] { game.moveMirror(name, name, {}); }).find("moveMirror") != std::string::npos);
        QVERIFY(assertionIn([&] { game.setPropHidden(name, true); }).find("setPropHidden") != std::string::npos);
        QCOMPARE(assertionIn([&] { WAYGATE_ASSERT(game.locked); }), "game.locked");
        QCOMPARE(assertionIn([&] { WAYGATE_ASSERT(!game.locked); }), "");
    }

    void aRebornAnswerNeedsNoSerial() {
        TenFunctionGame game;
        game.client.triggerReborn(1);
        game.run(50);
        game.client.receive(RebornAnswer{.position = Vec3{700, 0, standingZ}});
        game.run(10);
        QCOMPARE(game.standing.position.x, 700);
        QVERIFY(!game.locked);
    }

    void anAnswerWithAnEarlierSerialOrBeforeTheRequestIsIgnored() {
        TenFunctionGame game;
        game.client.triggerReborn(1);
        const std::int64_t first = std::get<RebornRequest>(game.sent.back()).serial;
        game.run(6000);
        game.client.receive(RebornAnswer{});
        game.run(10);
        game.client.triggerReborn(1);
        game.client.receive(RebornAnswer{first});
        game.run(1000);
        QVERIFY(game.locked);
    }

    void aPushedAreaRecordsAtOnceAndThenAtItsInterval() {
        TenFunctionGame game;
        game.client.pushRebornArea("course", farNorth, 300);
        game.standAt(-4000);
        QCOMPARE(game.client.safePoint().position.x, -4000);
        game.standAt(-5000);
        game.run(280);
        QCOMPARE(game.client.safePoint().position.x, -4000);
        game.run(10);
        QCOMPARE(game.client.safePoint().position.x, -5000);
        QCOMPARE(game.fall(), 90);
    }

    void aPopRemovesItsAreaWhereverItIs() {
        TenFunctionGame game;
        game.client.pushRebornArea("outer", farNorth);
        game.client.pushRebornArea("middle");
        game.client.pushRebornArea("inner", farSouth);
        game.client.popRebornArea("middle");
        game.client.popRebornArea("unknown");
        game.standAt(-4000);
        QCOMPARE(game.fall(), -90);
        game.client.popRebornArea("inner");
        game.standAt(-5000);
        QCOMPARE(game.fall(), 90);
        game.client.popRebornArea("outer");
        game.run(10);
        game.standAt(-6000);
        game.run(5000);
        QCOMPARE(game.client.safePoint().position.x, -5000);
    }

    void pushedAreasShareTheStackWithTheLevelsOwn() {
        TenFunctionGame game;
        game.client.pushRebornArea("course", farSouth);
        game.standAt(1000);
        QCOMPARE(game.fall(), 90);
        game.standAt(-1000);
        QCOMPARE(game.fall(), -90);
    }

    void pushedAreasOutliveNewConstantsButNotTheLevel() {
        TenFunctionGame game;
        game.client.pushRebornArea("course", farSouth);
        game.run(10);
        game.client.reconfigure(std::make_shared<const Project>(game.client.project()));
        game.standAt(-4000);
        game.run(1000);
        QCOMPARE(game.fall(), -90);

        game.client.beginMapTravel();
        game.client.endMapTravel("yard", {{-5000, 0, standingZ}, 10});
        game.standAt(-6000);
        game.run(5000);
        QCOMPARE(game.fall(), 10);
    }

    void anAreaPushedFromInsidePlaceBelongsToTheNewLevel() {
        TenFunctionGame game;
        game.client.pushRebornArea("old", farNorth);
        game.onPlace = [&game] { game.client.pushRebornArea("new", farSouth); };
        game.notify("road", farAway);
        game.run(100);
        game.client.complete(game.loading);
        game.run(3000);
        game.onPlace = nullptr;
        game.standAt(0);
        game.run(1000);
        QCOMPARE(game.fall(), -90);
        game.client.popRebornArea("new");
        game.standing.yawDeg = 10;
        game.standAt(1000);
        QCOMPARE(game.fall(), 10);
    }
};

WAYGATE_TEST(SimpleHostTest)

} // namespace waygate::test

#include "simple_host_test.moc"
