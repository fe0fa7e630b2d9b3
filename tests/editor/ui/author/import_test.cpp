#include "editor/base/translation.h"
#include "editor/ui/author/import/geometry_dialog.h"
#include "tests/editor/ui/author/author_fixture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace waygate::test {

class ImportTest : public QObject {
    Q_OBJECT
private slots:
    void previewsTheSizeAndMakesALevelToStandIn() {
        AuthorFixture editor;
        ScratchFolder outside;
        editor.open({fromPath(outside.write("大厅 v2.obj", terrace(3)))});
        auto& size = editor.find<QLabel>("importSize");
        QCOMPARE(size.text(), "0.400 × 0.200 × 0.000 m");
        editor.click(editor.find<QPushButton>("useLikelierUnit"));
        QCOMPARE(size.text(), "40.0 × 20.0 × 0.000 m");
        QTest::keyClick(&editor.find<QComboBox>("importUp"), Qt::Key_Down);
        QCOMPARE(size.text(), "40.0 × 0.000 × 20.0 m");
        QTest::keyClick(&editor.find<QComboBox>("importUp"), Qt::Key_Up);
        QTest::keyClick(&editor.find<QComboBox>("importInto"), Qt::Key_Down);
        editor.click(editor.find<QPushButton>("import"));
        editor.settle();

        const Level level = editor.level("大厅_v2");
        QCOMPARE(editor.context().levelId(), level.id);
        QCOMPARE(level.geometry.at(0).mesh, "meshes/大厅 v2.obj");
        QCOMPARE(level.geometry.at(0).unitCm, 100.0);
        QCOMPARE(level.born.z, 300.0);
        QCOMPARE(editor.context().world()->bounds().size(), (Vec3{4000, 2000, 0}));
        QCOMPARE(editor.authoring().problems().problems().size(), 1U);
        QCOMPARE(editor.authoring().problems().problems().front().code, "unreachable_level");

        // The project's copy reloads when it changes, and shows as a problem while it is broken.
        editor.folder.write("meshes/大厅 v2.obj", "this is no mesh");
        const ObjectKey mesh{level.id, ObjectKind::Geometry, level.id};
        QTRY_VERIFY(editor.authoring().problems().worstOf(mesh) == Severity::Error);
        editor.folder.write("meshes/大厅 v2.obj", terrace(2));
        QTRY_VERIFY(!editor.authoring().problems().worstOf(mesh));
        QCOMPARE(editor.context().world()->bounds().max.z, 200.0);
        QCOMPARE(editor.level(level.id), level);
    }

    void previewsAHeightmapAndRefusesABrokenFile() {
        AuthorFixture editor;
        std::string samples;
        for (int index = 0; index < 11 * 11; ++index) {
            samples += {'\0', index == 60 ? '\x81' : '\x80'};
        }
        editor.open({fromPath(editor.folder.write("hill.r16", samples))});
        QCOMPARE(editor.find<QLabel>("importSize").text(), "10.0 × 10.0 × 2.0 m");
        editor.find<NumberField>("importScaleX").setValue(300);
        QCOMPARE(editor.find<QLabel>("importSize").text(), "30.0 × 10.0 × 2.0 m");
        editor.click(editor.find<QPushButton>("import"));
        editor.settle();
        QCOMPARE(editor.level().geometry.back(),
                 (Geometry{.id = "hill", .heightmap = "hill.r16", .scale = Vec3{300, 100, 100}}));

        QTRY_VERIFY(editor.window.findChild<GeometryDialog*>() == nullptr);
        editor.open({fromPath(editor.folder.write("broken.glb", "glTF"))});
        QVERIFY(editor.find<GeometryDialog>().findChild<Banner*>()->text().contains("broken.glb"));
        QVERIFY(!editor.find<QPushButton>("import").isEnabled());
    }

    void aTileStandsForItsSetAndBringsItsSidecars() {
        AuthorFixture editor;
        ScratchFolder outside;
        for (const std::string name : {"land_x0_y0", "land_x1_y0"}) {
            outside.write(name + ".raw", std::string(std::size_t{2} * 11 * 6, '\x80'));
            outside.write(name + ".json", R"({"width": 11, "height": 6, "bbp": 16})");
        }
        // A tile of another set of that name must not join this one.
        editor.folder.write("meshes/land_x2_y0.raw", "other");
        editor.open({fromPath(outside.path() / "land_x1_y0.raw")});
        QCOMPARE(editor.find<QLabel>("importSize").text(), "21.0 × 5.0 × 0.000 m");
        editor.find<QCheckBox>("importOverlap").click();
        editor.settle();
        QCOMPARE(editor.find<QLabel>("importSize").text(), "20.0 × 5.0 × 0.000 m");
        editor.click(editor.find<QPushButton>("import"));
        editor.settle();
        QCOMPARE(editor.level().geometry.back(),
                 (Geometry{.id = "land", .heightmap = "meshes/land_2/land_x{x}_y{y}.raw", .tileOverlap = 1}));
        QCOMPARE(editor.context().world()->models().back().bounds().size(), (Vec3{2000, 500, 0}));
        QCOMPARE(geometryFor(fromPath(outside.write("lone_x3_y1.png", ""))).id, "lone_x3_y1");
    }

    void asksForTheUpAxisOnlyOfAnObj() {
        AuthorFixture editor;
        editor.open({fromPath(sourcePath("samples/project/meshes/rocks.glb"))});
        QVERIFY(editor.window.findChild<QComboBox*>("importUp") == nullptr);
        QVERIFY(editor.find<QLabel>("importDetail").text().endsWith("Collision hulls: 0."));
    }

    void aRoomIsSeenAndClickedThroughItsCeiling() {
        AuthorFixture editor;
        const std::string room = terrace(0) + "v 10 6 0\nv 50 6 0\nv 50 6 20\nv 10 6 20\nf 5 6 7 8\n";
        ImportChoices choices{geometryFor(fromPath(editor.folder.write("room.obj", room))), false, true};
        choices.geometry.unitCm = 100;
        QVERIFY(addImport(editor.document(), *stageImport(choices, editor.folder.path(), {}), ""));
        editor.context().setLevel("room");
        editor.settle();
        QCOMPARE(editor.level("room").born.z, 0.0);
        editor.lookAt({3000, 1000, 0});
        const QColor bare = editor.colorAt({2000, 600, 0});
        editor.press(Qt::Key_P);
        editor.settle();
        QVERIFY(editor.colorAt({2000, 600, 0}).red() < bare.red() - 10);
        QVERIFY(std::ranges::all_of(*editor.workspace().mapLayer().painted().tiles,
                                    [](const SceneTile& tile) { return tile.center.z == 0; }));
        editor.press(Qt::Key_3);
        editor.clickAt({2000, 600, 0});
        QVERIFY(distanceCm(editor.level("room").nodes.at(0).position, {2000, 600, 88}) < 20);
    }

    void neverReplacesADifferentFileOfTheSameName() {
        ScratchFolder project;
        ScratchFolder outside;
        project.write("meshes/hall.obj", terrace(1));
        const auto stagedName = [&](int height) {
            return stageImport({geometryFor(fromPath(outside.write("hall.obj", terrace(height))))}, project.path(), {})
                ->geometry.mesh;
        };
        QCOMPARE(stagedName(1), "meshes/hall.obj");
        QCOMPARE(stagedName(2), "meshes/hall_2/hall.obj");
        QCOMPARE(readBytes(project.path() / "meshes/hall.obj"), terrace(1));
        QCOMPARE(readBytes(project.path() / "meshes/hall_2/hall.obj"), terrace(2));
    }

private:
    /// 40 by 20 units, with Y up.
    static std::string terrace(int height) {
        return QStringLiteral("v 10 %1 0\nv 50 %1 0\nv 50 %1 20\nv 10 %1 20\nf 1 4 3 2\n").arg(height).toStdString();
    }
};
WAYGATE_TEST(ImportTest)

} // namespace waygate::test

#include "import_test.moc"
