#include "editor/document/edits.h"
#include "editor/document/placing/folders.h"
#include "editor/document/placing/motions.h"
#include "editor/ui/author/outliner/outliner_model.h"
#include "editor/ui/author/world_map/world_map.h"
#include "editor/ui/stage/level_scene.h"
#include "editor/ui/theme/colors.h"
#include "tests/editor/ui/author/author_fixture.h"

#include <QTreeView>

namespace waygate::test {

class LargeLevelTest : public QObject {
    Q_OBJECT
private slots:
    void whatIsHiddenIsNeitherDrawnNorClicked() {
        AuthorFixture editor;
        const Vec3 onLedge{1000, 0, 400};
        const std::size_t shapeCount = editor.window.viewport().scene().shapes.size();
        editor.clickAt(onLedge);
        QCOMPARE(editor.selected(), "ledge");
        editor.press(Qt::Key_H);
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.window.viewport().scene().shapes.size(), shapeCount - 1);
        editor.clickAt(onLedge + Vec3{0, 300, 0});
        QCOMPARE(editor.selected(), "floor");
        QVERIFY(!editor.document().isModified());

        // It follows a rename, and is remembered for the project.
        QVERIFY(rename(editor.document(), {"yard", ObjectKind::Geometry, "ledge"}, "wall"));
        ObjectMarks remembered;
        remembered.open(&editor.document().project(), editor.document().folder());
        QVERIFY(remembered.has(Mark::Hidden, {"yard", ObjectKind::Geometry, "wall"}));
        editor.press(Qt::Key_H, Qt::ControlModifier);
        editor.clickAt(onLedge);
        QCOMPARE(editor.selected(), "wall");
    }

    void aFolderIsLockedAsAWhole() {
        AuthorFixture editor;
        const std::vector<ObjectKey> keys{{"yard", ObjectKind::Node, "gate"}, {"yard", ObjectKind::Geometry, "ledge"}};
        QVERIFY(putInFolder(editor.document(), keys, "Town/Docks"));
        QCOMPARE(editor.node("gate").folder, "Town/Docks");
        auto& tree = editor.find<QTreeView>("outlinerTree");
        const auto& model = editor.find<OutlinerModel>();
        const QModelIndex town = model.indexOf(keys[0]).parent().parent();
        QCOMPARE(town.data().toString(), "Town");
        editor.click(*tree.viewport(), tree.visualRect(town.siblingAtColumn(OutlinerModel::LockedColumn)).center());
        QCOMPARE(editor.selected(), "");
        editor.clickAt(editor.node("gate").position);
        QCOMPARE(editor.selected(), "floor");
        editor.clickRow(tree, "Town");
        QCOMPARE(editor.selected(), "ledge gate");
        QVERIFY(editor.workspace().selectTool().gizmo().handles.empty());
        QVERIFY(!editor.find<QAction>("delete").isEnabled());
        editor.trigger("unlockAll");
        QVERIFY(editor.find<QAction>("delete").isEnabled());
        editor.document().undo();
        QVERIFY(model.isList(model.indexOf(keys[0]).parent()));
    }

    void aClickLeavesAnObjectOutAndUndoBringsItBack() {
        AuthorFixture editor;
        addSheds(editor, {});
        editor.press(Qt::Key_X);
        editor.clickAt({-200, 0, 300});
        QCOMPARE(editor.level().geometry.back().ignore, std::vector<std::string>{"Left?Roof"});
        editor.settle();
        const auto heightAt = [&](double y) {
            return editor.context().world()->castRay({-200, y, 900}, {0, 0, -1}, 1000)->point.z;
        };
        QCOMPARE(heightAt(0), 0.0);
        QCOMPARE(heightAt(500), 300.0);
        QVERIFY(!isRedAt(editor, {-200, 0, 300}) && isRedAt(editor, {-200, 500, 300}));
        editor.document().undo();
        editor.settle();
        QCOMPARE(heightAt(0), 300.0);
        QVERIFY(isRedAt(editor, {-200, 0, 300}));
    }

    void draggingAMeshKeepsItsPitchRollAndScale() {
        AuthorFixture editor;
        addSheds(editor, {.scale = Vec3{2, 1, 1.5}, .pitchDeg = 20, .rollDeg = -15});
        Geometry expected = editor.level().geometry.back();
        const Transform placement = editor.context().world()->models().back().placement();
        QVERIFY(isRedAt(editor, placement.pointOf({-350, 500, 300})));
        editor.clickAt(placement.pointOf({-200, 500, 300}));
        const QPoint handle = editor.handle(Grip::Axis, {0, 1, 0});
        editor.beginDrag(handle, handle + QPoint(60, 0));
        editor.release();
        expected.position.y = editor.level().geometry.back().position.y;
        QVERIFY(expected.position.y > 100);
        QCOMPARE(editor.level().geometry.back(), expected);
    }

    void aNodeAndItsTargetArePutDownTogether() {
        AuthorFixture editor;
        const Level before = editor.level();
        std::vector<PlacedPiece> pieces = editor.authoring().pieces();
        std::ranges::for_each(pieces, [](PlacedPiece& placed) { movePiece(placed, {10, 0, 0}); });
        QVERIFY(putPieces(editor.document(), {}, pieces));
        QCOMPARE(editor.node("well").position.x, -990.0);
        QCOMPARE(editor.node("well").target->position.x, 10.0);
        QCOMPARE(editor.level().born.x, -1490.0);
        editor.document().undo();
        QCOMPARE(editor.level(), before);
        pieces[1].box.size.x = -5;
        QVERIFY(!putPieces(editor.document(), {}, pieces));
        QCOMPARE(editor.level(), before);
    }

    void theRulerKnowsHowFarAndHighAJumpGoes() {
        AuthorFixture editor;
        const auto measure = [&](Vec3 from, Vec3 to) {
            editor.clickAt(from);
            editor.clickAt(to);
            return editor.workspace().ruler().words();
        };
        editor.press(Qt::Key_J);
        // On the level, a jump goes 5.14 m.
        QVERIFY(measure({-500, 0, 0}, {-500, 480, 0}).contains("clears it by 0."));
        QVERIFY(measure({-500, 0, 0}, {-500, 560, 0}).contains("falls 0."));
        QVERIFY(measure({1000, 0, 400}, {300, 0, 0}).contains("4.00 m down.\nA running jump clears"));
        QVERIFY(measure({700, 0, 0}, {1000, 0, 400}).contains("too high"));
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.workspace().ruler().words(), "");
        QVERIFY(!editor.document().isModified());
    }

    void aClickOnTheWorldMapFliesThere() {
        AuthorFixture editor;
        QVERIFY(editor.document().set({"yard", ObjectKind::Node, "gate"}, "target.position", Vec3{1990, -800, 88}));
        editor.settle();
        auto& map = editor.find<WorldMap>();
        editor.press(Qt::Key_M);
        editor.settle();
        const QPoint problem = map.pixelOf({1990, -800, 0}).toPoint();
        QCOMPARE(paintedColor(map, problem), colors::error);
        QVERIFY(paintedColor(map, map.pixelOf({-500, 1700, 0}).toPoint()) != colors::window);
        editor.click(map, problem);
        QVERIFY(map.isHidden());
        QCOMPARE(editor.selected(), "gate:target");
        QVERIFY(distanceCm(editor.window.viewport().camera().pivot(), {1990, -800, 88}) < 1);
        editor.press(Qt::Key_M);
        editor.click(map, map.pixelOf({1000, 500, 0}).toPoint());
        QVERIFY(distanceCm(editor.window.viewport().camera().pivot(), {1000, 500, 400}) < 20);
    }

    void theLandingMapStaysFineInAHugeLevel() {
        AuthorFixture editor;
        QVERIFY(editor.document().set({"yard", ObjectKind::Geometry, "floor"}, "box.size", Vec3{8e5, 8e5, 100}));
        editor.lookAt({1e5, 0, 0});
        editor.press(Qt::Key_P);
        editor.settle();
        const PaintedMap& painted = editor.workspace().mapLayer().painted();
        QCOMPARE(painted.extent, "Only 64 × 64 m around the view's centre, at 25 cm");
        QCOMPARE(painted.tiles->size(), 256U * 256);
        QCOMPARE(painted.tiles->front().sizeCm, 25.0);
        QVERIFY(distanceCm(painted.tiles->front().center, {1e5, 0, 0}) < 5000);
    }

    void ofVeryManyEdgesTheNearestArePainted() {
        FallMap map;
        for (int index = 0; index < 300'000; ++index) {
            map.edges.push_back({.position = {index * 50.0, 0, 0}});
        }
        const PaintedMap painted = paintFalls(map, {}, {5e6, 0, 0});
        QCOMPARE(painted.tiles->size(), mostPaintedEdges);
        QCOMPARE(painted.edges.front().position.x, 5e6);
        QCOMPARE(painted.legend.front().count, map.edges.size());
        QVERIFY(!painted.extent.isEmpty());
    }

    void aCancelledLoadIsAProblemUntilItIsTakenUpAgain() {
        AuthorFixture editor;
        editor.folder.write("sheds.obj", shedRoofs);
        QVERIFY(editor.document().put("yard", Geometry{.id = "sheds", .mesh = "sheds.obj"}));
        QVERIFY(!editor.context().worldsAreCurrent());
        editor.trigger("cancelJob");
        QVERIFY(editor.document().set({"yard"}, "min_z", -900.0));
        editor.settle();
        const ObjectKey sheds{"yard", ObjectKind::Geometry, "sheds"};
        QVERIFY(editor.context().worldsWereCancelled());
        QVERIFY(editor.authoring().problems().worstOf(sheds) == Severity::Error);
        editor.trigger("loadGeometryAgain");
        editor.settle();
        QVERIFY(!editor.context().worldsWereCancelled() && !editor.authoring().problems().worstOf(sheds));
        QCOMPARE(editor.window.viewport().scene().models.size(), 1U);
    }

    void waterIsAKeyAndNestedAreasDiffer() {
        Scene scene;
        addGeometry(scene, {.id = "sea", .box = Box{}}, {});
        addGeometry(scene, {.id = "moat", .box = Box{}, .water = true}, {});
        QVERIFY(scene.shapes[0].finish == Finish::Ground && scene.shapes[1].finish == Finish::Water);
        const auto area = [](double x, double sideCm) {
            return RebornArea{.box = {{x, 0, 0}, Vec3{1, 1, 1} * sideCm}};
        };
        QCOMPARE(nestingDepthsOf({area(0, 100), area(0, 900), area(5000, 100), area(50, 400)}),
                 (std::vector<std::size_t>{2, 0, 0, 1}));
        QVERIFY(areaColor(0) != areaColor(1) && areaColor(1) != areaColor(2));
    }

private:
    static constexpr const char* shedRoofs = "o Left*Roof\nv -4 3 -2\nv 0 3 -2\nv 0 3 2\nv -4 3 2\nf 1 4 3 2\n"
                                             "o Left_Big_Roof\nv -4 3 3\nv 0 3 3\nv 0 3 7\nv -4 3 7\nf 5 8 7 6\n";

    static void addSheds(AuthorFixture& editor, Geometry geometry) {
        editor.folder.write("sheds.obj", shedRoofs);
        geometry.id = "sheds";
        geometry.mesh = "sheds.obj";
        geometry.unitCm = 100;
        geometry.color = "#ff0000";
        WAYGATE_ASSERT(editor.document().put("yard", geometry));
        editor.settle();
    }

    static bool isRedAt(AuthorFixture& editor, Vec3 point) {
        const QColor color = editor.colorAt(point);
        return color.red() > 3 * color.green();
    }
};
WAYGATE_TEST(LargeLevelTest)

} // namespace waygate::test

#include "large_level_test.moc"
