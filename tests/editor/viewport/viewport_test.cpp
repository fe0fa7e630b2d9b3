#include "editor/viewport/scene/scenery.h"
#include "editor/viewport/viewport.h"
#include "tests/support/test_registry.h"
#include "tests/support/timers.h"

namespace waygate {
namespace {

struct FixedLayer : ViewportLayer {
    Scene content;
    std::optional<Box> focus;

    void addToScene(Scene& scene) override { scene = content; }
    [[nodiscard]] std::optional<Box> focusBox() const override { return focus; }
};

struct ShownViewport {
    FixedLayer layer;
    Viewport viewport;

    ShownViewport() {
        viewport.addLayer(&layer);
        viewport.resize(400, 300);
        viewport.show();
    }

    QColor colorAt(Vec3 point) {
        viewport.refresh();
        const QImage image = viewport.grab().toImage();
        return image.pixelColor((*viewport.projection().project(point) * image.devicePixelRatio()).toPoint());
    }

    void drag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, QPoint by) {
        QTest::mousePress(&viewport, button, modifiers, {200, 150});
        QTest::mouseMove(&viewport, QPoint(200, 150) + by);
        QTest::mouseRelease(&viewport, button, modifiers, QPoint(200, 150) + by);
    }
};

bool isRed(const QColor& color) {
    return color.red() > 2 * color.green() && color.red() > 2 * color.blue();
}

/// A square of 18 m, which faces up.
GeometryFile meadowFile(const std::vector<Transform>& places) {
    const Bounds bounds = Bounds::around({}, {900, 900, 0});
    GeometryFile file{
        .meshes = {std::make_shared<TriangleMesh>(TriangleMesh{
            {{-900, -900, 0}, {900, -900, 0}, {900, 900, 0}, {-900, 900, 0}}, {{0, 1, 2}, {0, 2, 3}}, bounds})},
        .bounds = bounds};
    for (const Transform& place : places) {
        file.instances.push_back({place});
    }
    return file;
}

std::shared_ptr<const Scenery> meadow() {
    return std::make_shared<const Scenery>(meadowFile({{}}));
}

} // namespace

class ViewportTest : public QObject {
    Q_OBJECT
private slots:
    void unprojectingUndoesProjecting() {
        for (const bool top : {false, true}) {
            const Projection view{{.yawDeg = 20, .pitchDeg = top ? -90.0 : -25.0, .orthographic = top}, {640, 480}};
            const Vec3 point{120, 340, 15};
            QVERIFY(distanceCm(*view.unproject(*view.project(point)).meet(point, {0, 0, 1}), point) < 1e-6);
        }
        const Projection alongX{{.position = {}, .pitchDeg = 0}, {640, 480}};
        QVERIFY(alongX.project({1000, 100, 0})->x() > 320); // left-handed: +Y is to the right of +X
        QVERIFY(alongX.project({1000, 0, 100})->y() < 240);
        QVERIFY(!alongX.project({-1000, 0, 0}));
    }

    void everyKindOfItemIsDrawnWhereItProjects() {
        ShownViewport shown;
        Scene& scene = shown.layer.content;
        const Vec3 spot{100, 500, 0};
        QVERIFY(!isRed(shown.colorAt(spot)));
        for (const ShapeForm form : {ShapeForm::Box, ShapeForm::Capsule, ShapeForm::Cylinder, ShapeForm::Cone}) {
            scene.shapes = {{{spot, {200, 200, 300}}, Qt::red, Finish::Solid, form}};
            QVERIFY(isRed(shown.colorAt(spot)));
            QVERIFY(!isRed(shown.colorAt({100, -500, 0})));
        }
        scene = {.lines = {{spot - Vec3{0, 200, 0}, spot + Vec3{0, 200, 0}, Qt::red, 5}}};
        QVERIFY(isRed(shown.colorAt(spot)));
        scene = {.tiles = {std::make_shared<std::vector<SceneTile>>(1, SceneTile{spot, 300, qRgb(255, 0, 0)})}};
        QVERIFY(isRed(shown.colorAt(spot)));
        scene = {.models = {{meadow(), Qt::red}}};
        QVERIFY(isRed(shown.colorAt(spot)));
        scene = {};
        QVERIFY(!isRed(shown.colorAt(spot)));
    }

    void instancesAreDrawnInTheirPlacesMirroredOrNot() {
        ShownViewport shown;
        const Vec3 left{0, -500, 0};
        const Vec3 right{0, 500, 0};
        const auto interior = std::make_shared<const Scenery>(
            meadowFile({Transform::of(left, 0, 0, 0, {0.2, 0.2, 1}), Transform::of(right, 0, 0, 0, {-0.2, 0.2, 1})}),
            true);
        Scene& scene = shown.layer.content;
        scene.models = {{interior, Qt::red}};
        QVERIFY(isRed(shown.colorAt(left)) && isRed(shown.colorAt(right)) && !isRed(shown.colorAt({})));
        scene.models[0].skippedInstances = {1};
        QVERIFY(isRed(shown.colorAt(left)) && !isRed(shown.colorAt(right)));
        // Rolled over, an interior shows its back, which is not drawn.
        scene.models = {{interior, Qt::red, Transform::of({}, 0, 0, 180, {1, 1, 1})}};
        QVERIFY(!isRed(shown.colorAt(left)) && !isRed(shown.colorAt(right)));
        const Transform tilted = Transform::of({}, 25, 0, 50, {1, 1.3, 1});
        scene.models = {{interior, Qt::red, tilted}};
        QVERIFY(isRed(shown.colorAt(tilted.pointOf(left))) && isRed(shown.colorAt(tilted.pointOf(right))));
        QVERIFY(!isRed(shown.colorAt(left)) && !isRed(shown.colorAt(right)));
    }

    void aLandscapeIsDrawnAroundItsHole() {
        ShownViewport shown;
        constexpr std::size_t side = 21;
        Heightfield field{side,
                          side,
                          {100, 100, 100},
                          std::vector<std::uint16_t>(side * side, 32768),
                          std::vector<bool>(side * side),
                          {{}, {2000, 2000, 0}}};
        field.voids[15 * side + 10] = true;
        const GeometryFile file{.landscape = std::make_shared<const Heightfield>(field), .bounds = field.bounds};
        shown.layer.content.models = {{std::make_shared<const Scenery>(file), Qt::red, {.origin = {-1000, -1000, 0}}}};
        QVERIFY(isRed(shown.colorAt({0, -500, 0})) && isRed(shown.colorAt({950, 950, 0})));
        QVERIFY(!isRed(shown.colorAt({0, 500, 0})));
    }

    void aBoxShowsItsSunlitOutside() {
        ShownViewport shown;
        shown.layer.content.shapes = {{{{}, {600, 600, 600}}, Qt::red}};
        QVERIFY(shown.colorAt({0, 0, 300}).red() > shown.colorAt({-300, 0, 0}).red() + 20);
    }

    void groundIsGreyedWhereItsCellIsNotLoaded() {
        ShownViewport shown;
        shown.layer.content = {.models = {{meadow()}}, .loadedCells = LoadedCells{1000, {{0, 0}, {-1, -1}}}};
        for (const auto& [point, loaded] : {std::pair(Vec3{450, 450, 0}, true), std::pair(Vec3{450, -450, 0}, false),
                                            std::pair(Vec3{-250, -250, 0}, true)}) {
            const QColor color = shown.colorAt(point);
            QCOMPARE(color.green() > color.blue(), loaded);
        }
    }

    void aLargerWindowIsFilled() {
        ShownViewport shown;
        shown.layer.content.shapes = {{{{0, 600, 0}, {200, 200, 200}}, Qt::red}};
        for (const QSize size : {QSize(400, 300), QSize(901, 577), QSize(333, 222)}) {
            shown.viewport.resize(size);
            QVERIFY(isRed(shown.colorAt({0, 600, 0})));
        }
    }

    void theCameraMovesAsUnrealsDoes() {
        ShownViewport shown;
        Viewport& viewport = shown.viewport;
        const Camera start = viewport.camera();
        shown.drag(Qt::LeftButton, Qt::AltModifier, {80, 0});
        QVERIFY(viewport.camera().yawDeg > 5);
        QVERIFY(distanceCm(viewport.camera().pivot(), start.pivot()) < 1e-6);

        viewport.setCamera(start);
        shown.drag(Qt::RightButton, {}, {0, -50});
        QCOMPARE(viewport.camera().position, start.position);
        QVERIFY(viewport.camera().pitchDeg > start.pitchDeg);

        viewport.setCamera(start);
        shown.drag(Qt::MiddleButton, {}, {60, 0});
        QVERIFY(QLineF(*viewport.projection().project(start.pivot()), {260, 150}).length() < 0.01);

        viewport.setCamera(start);
        QTest::keyPress(&viewport, Qt::Key_W);
        QVERIFY(!viewport.findChild<QTimer*>("flight")->isActive());
        QTest::keyRelease(&viewport, Qt::Key_W);
        QCOMPARE(viewport.camera(), start);
        QTest::mousePress(&viewport, Qt::RightButton);
        QTest::keyPress(&viewport, Qt::Key_W);
        QTRY_VERIFY(viewport.camera().position.x > start.position.x + 10);
        QTest::mouseRelease(&viewport, Qt::RightButton);

        shown.layer.focus = Box{{5000, 7000, 100}};
        viewport.frameFocus();
        viewport.setTopView(true);
        QVERIFY(QLineF(*viewport.projection().project({5000, 7000, -900}), {200, 150}).length() < 0.01);
    }

    void nothingIsRenderedAtRest() {
        ShownViewport shown;
        QTRY_VERIFY(shown.viewport.renderCount() >= 4 && !test::hasTimerDue(shown.viewport));
        const int count = shown.viewport.renderCount();
        shown.viewport.repaint();
        QVERIFY(!test::hasTimerDue(shown.viewport));
        QCOMPARE(shown.viewport.renderCount(), count);
    }
};

WAYGATE_TEST(ViewportTest)

} // namespace waygate

#include "viewport_test.moc"
