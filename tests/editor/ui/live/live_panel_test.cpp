#include "editor/document/edits.h"
#include "editor/ui/live/game_table.h"
#include "editor/ui/live/live_panel.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/widgets.h"
#include "editor/ui/timeline/timeline_panel.h"
#include "runtime/link/live_sender.h"
#include "runtime/link/tcp_transport.h"
#include "tests/support/editor_fixture/editor_fixture.h"
#include "tests/support/stories/stories.h"
#include "tests/support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableView>

namespace waygate::test {
namespace {

constexpr int livePatienceMs = 20000;

/// A game in this process, which plays a recording on demand.
struct ScriptedGame {
    TcpTransport transport;
    LiveSender sender;
    Project project = sampleProject();
    Recording script;
    std::size_t next = 0;
    Millis nowMs = 0;

    ScriptedGame(std::uint16_t port, std::string_view scenario, std::string token = {})
        : transport(port), sender(transport, {"a", newLinkSession(), std::move(token)}),
          script(simulateInSample(scenario).recording) {}

    /// True once the editor has everything up to then.
    bool playUntil(Millis untilMs) {
        for (; next < script.events.size() && script.events[next].timeMs <= untilMs; ++next) {
            sender.send(script.events[next]);
        }
        nowMs = untilMs;
        if (const auto pushed = sender.pump(nowMs, project)) {
            project = *pushed;
        }
        return sender.isConnected() && sender.queuedEvents() == 0;
    }
};

std::uint16_t startListening(EditorFixture& editor) {
    editor.find<QSpinBox>("livePort").setValue(0);
    editor.trigger("listenForGames");
    return editor.find<LivePanel>().link().port();
}

} // namespace

class LivePanelTest : public QObject {
    Q_OBJECT
private slots:
    void aGameShowsAsItPlaysAndCanBeScrubbedMeanwhile() {
        EditorFixture editor;
        editor.openSample();
        EditorContext& context = editor.context();
        QAbstractItemModel* games = editor.find<QTableView>("liveGames").model();
        const QAbstractItemModelTester tester(games);
        QVERIFY(!editor.find<LivePanel>().link().isListening());
        ScriptedGame game(startListening(editor), "flow_fly");
        editor.screenshot("live_waiting");

        QTRY_VERIFY_WITH_TIMEOUT(game.playUntil(3500) && context.session() && context.playhead().timeMs() == 3500,
                                 livePatienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(context.playhead().stateOf(0).covers(), std::vector{Cover::Loading}, livePatienceMs);
        QCOMPARE(context.levelId(), "harbour");
        QVERIFY(editor.find<QAction>("followLive").isChecked());
        editor.settle();
        editor.screenshot("live_games");

        context.playhead().seek(500);
        QVERIFY(!editor.find<QAction>("followLive").isChecked());
        QTRY_VERIFY_WITH_TIMEOUT(game.playUntil(7000) && !context.session()->report().episodes.empty() &&
                                     context.session()->report().episodes[0].outcome == Outcome::Completed,
                                 livePatienceMs);
        QCOMPARE(context.playhead().timeMs(), 500);
        editor.trigger("followLive");
        QCOMPARE(context.playhead().timeMs(), context.session()->replay().endMs());
        editor.window.showPanel("timelinePanel");
        editor.settle();
        QVERIFY(countPixels(editor.window.timeline(), coverColor(Cover::Loading)) > 100);

        editor.trigger("listenForGames");
        QCOMPARE(games->index(0, GameTableModel::StateColumn).data().toString(), "Gone");
        QCOMPARE(context.session()->trace().recording.events.back().kind, EventKind::RecordEnded);
    }

    void editsReachTheGameOnlyWhenAskedTo() {
        EditorFixture editor;
        editor.openSample();
        ScriptedGame game(startListening(editor), "flow_light");
        game.project.constants.masks.fadeMs = 1;
        QTRY_VERIFY_WITH_TIMEOUT(game.playUntil(0) && editor.find<QAction>("pushToGames").isEnabled(), livePatienceMs);
        QCOMPARE(game.project.constants.masks.fadeMs, 1);
        editor.trigger("pushToGames");
        QTRY_VERIFY_WITH_TIMEOUT(game.playUntil(0) && game.project.constants.masks.fadeMs == 500, livePatienceMs);

        editor.trigger("pushEveryEdit");
        QVERIFY(setConstant(*editor.context().document(), "masks.fade_ms", std::int64_t{750}));
        QTRY_VERIFY_WITH_TIMEOUT(game.playUntil(0) && game.project.constants.masks.fadeMs == 750, livePatienceMs);
    }

    void aWrongTokenIsShownAndKeptOut() {
        EditorFixture editor;
        editor.find<QCheckBox>("liveRemote").setChecked(true);
        editor.find<QLineEdit>("liveAddress").setText("127.0.0.1");
        QVERIFY(editor.find<QLineEdit>("liveToken").text().size() >= 32);
        ScriptedGame game(startListening(editor), "flow_light", "a guess");
        const Banner& banner = *editor.find<LivePanel>().findChild<Banner*>();
        QTRY_VERIFY_WITH_TIMEOUT(!game.playUntil(0) && !game.sender.refusal().empty() && banner.isVisible(),
                                 livePatienceMs);
        QVERIFY(banner.text().contains("token"));
        QVERIFY(editor.context().session() == nullptr);
        editor.screenshot("live_refused");
    }
};

WAYGATE_TEST(LivePanelTest)

} // namespace waygate::test

#include "live_panel_test.moc"
