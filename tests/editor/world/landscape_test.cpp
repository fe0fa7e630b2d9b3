#include "tests/support/shapes/shapes.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <png.h>

namespace waygate {

class LandscapeTest : public QObject {
    Q_OBJECT

    static std::optional<double> heightAt(const ProjectWorlds& worlds, double xCm, double yCm) {
        const auto hit = worlds.find("level")->castRay({xCm, yCm, 9000}, {0, 0, -1}, 1e5);
        return hit ? std::optional(hit->point.z) : std::nullopt;
    }

    static std::string flatTile(double heightCm, std::size_t side = 8) {
        return test::r16Of(side, side, [&](std::size_t /*column*/, std::size_t /*row*/) { return heightCm; });
    }

private slots:
    void tilesLieSideBySideOrShareAnEdge() {
        test::ScratchFolder folder;
        folder.write("地形/land_x0_y0.r16", flatTile(0));
        folder.write("地形/land_x01_y00.r16", flatTile(100));
        folder.write("地形/land_x1_y1.r16", flatTile(300));
        for (const int overlap : {0, 1}) {
            const Project project =
                test::projectOf({{.heightmap = "地形\\land_x{x}_y{y}.r16", .tileOverlap = overlap}});
            const ProjectWorlds worlds = *ProjectWorlds::load(project, folder.path());
            QCOMPARE(worlds.find("level")->bounds().max, (Vec3{1500.0 - 100 * overlap, 1500.0 - 100 * overlap, 300}));
            QCOMPARE(heightAt(worlds, 1100, 300), 100);
            QCOMPARE(heightAt(worlds, 1100, 1100), 300);
            QCOMPARE(heightAt(worlds, 300, 1100), std::nullopt);
            QCOMPARE(worlds.find("level")->models()[0].model()->file().missingTiles.at(0).file, "地形\\land_x0_y1.r16");
        }
    }

    void aTileThatArrivesLaterIsRead() {
        test::ScratchFolder folder;
        const Project project = test::projectOf({{.heightmap = "{x}_{y}.r16"}});
        ProjectWorlds worlds = ProjectWorlds::loadLeniently(project, folder.path());
        QCOMPARE(worlds.problems().at(0).error.cause.id(), "world.no_tiles");
        for (const char* name : {"0_0.r16", "1_0.r16"}) {
            folder.write(name, flatTile(100));
            worlds = worlds.updated(project);
        }
        QCOMPARE(heightAt(worlds, 1100, 300), 100);
        folder.write("1_0.r16", flatTile(0, 9));
        const Error error = worlds.updated(project).problems().at(0).error;
        QCOMPARE(std::pair(std::string(error.cause.id()), error.file),
                 (std::pair<std::string, std::string>("world.tile_size", "1_0.r16")));
    }

    void aRawFileTakesItsShapeFromTheFileBesideIt() {
        test::ScratchFolder folder;
        folder.write("land.raw", flatTile(0));
        const Project project = test::projectOf({{.heightmap = "land.raw"}});
        folder.write("land.json", "\xEF\xBB\xBF{\r\n\t\"width\": 16, \"height\": 4, \"bbp\": 16}");
        QCOMPARE(ProjectWorlds::load(project, folder.path())->find("level")->bounds().max, (Vec3{1500, 300, 0}));
        for (const char* wrong : {R"({"width": 16, "height": 5})", "[", R"({"width": -16, "height": -4})"}) {
            folder.write("land.json", wrong);
            QCOMPARE(ProjectWorlds::load(project, folder.path()).error().cause.id(), "world.heightmap_sidecar");
        }
    }

    void holesHaveNoGround() {
        test::ScratchFolder folder;
        folder.write("land.r16", flatTile(0));
        const auto writeHoles = [&](png_uint_32 side) {
            std::vector<std::uint8_t> pixels(std::size_t{side} * side, 127);
            pixels[2 * side + 5] = 128;
            png_image image{.version = PNG_IMAGE_VERSION, .width = side, .height = side, .format = PNG_FORMAT_GRAY};
            png_image_write_to_file(&image, (folder.path() / "holes.png").string().c_str(), 0, pixels.data(), 0,
                                    nullptr);
        };
        writeHoles(8);
        const Project project = test::projectOf({{.heightmap = "land.r16", .holes = "holes.png"}});
        const ProjectWorlds worlds = *ProjectWorlds::load(project, folder.path());
        QCOMPARE(heightAt(worlds, 500, 200), std::nullopt);
        QCOMPARE(heightAt(worlds, 200, 500), 0);
        QVERIFY(worlds.find("level")->capsuleFits({{500, 200, 0}, 30, 60}) &&
                !worlds.find("level")->capsuleFits({{200, 500, 0}, 30, 60}));
        writeHoles(9);
        QCOMPARE(ProjectWorlds::load(project, folder.path()).error().file, "holes.png");
    }

    void aSetPastTheLimitIsRefusedAfterOneTile() {
        test::ScratchFolder folder;
        folder.write("0_0.r16", flatTile(0, 200));
        folder.write("99_99.r16", "not read");
        QCOMPARE(ProjectWorlds::load(test::projectOf({{.heightmap = "{x}_{y}.r16"}}), folder.path()).error().cause.id(),
                 "world.heightmap_size");
    }
};

WAYGATE_TEST(LandscapeTest)

} // namespace waygate

#include "landscape_test.moc"
