#include "tests/support/shapes/shapes.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate {

class ExportedLevelTest : public QObject {
    Q_OBJECT

    using Winding = test::Winding;

    const CollisionWorld& load(const std::vector<test::NamedBox>& boxes, Geometry geometry = {},
                               Vec3 born = {0, 0, 1e7}) {
        geometry.mesh = "town.obj";
        geometry.up = UpAxis::Z;
        folder_.write(geometry.mesh, test::objOf(boxes));
        worlds_ = *ProjectWorlds::load(test::projectOf({geometry}, born), folder_.path());
        return *worlds_.find("level");
    }

    static std::optional<double> groundAt(const CollisionWorld& world, double xCm) {
        const auto hit = world.castRay({xCm, 0, 5000}, {0, 0, -1}, 1e7);
        return hit ? std::optional(hit->point.z) : std::nullopt;
    }

    static bool isSolid(const CollisionWorld& world, Vec3 center) { return !world.capsuleFits({center, 30, 60}); }

    test::ScratchFolder folder_;
    ProjectWorlds worlds_;

private slots:
    void hullsReplaceTheirMesh() {
        const test::NamedBox deck{"Deck_7", {{0, 0, 0}, {4000, 400, 200}}};
        for (const char* name : {"UCX_Deck_7", "UBX_Deck_7_00", "usp_deck_7_1", "UCP_Deck_7_LOD0"}) {
            const std::vector<test::NamedBox> boxes{
                deck, {name, {{0, 0, 0}, {1000, 400, 100}}, Winding::Inwards}, {"Deck", {{9000, 0, 0}}}};
            const CollisionWorld& world = load(boxes);
            QCOMPARE(groundAt(world, 0), 50);
            QCOMPARE(groundAt(world, 1500), std::nullopt);
            QCOMPARE(groundAt(world, 9000), 50);
            const GeometryFile& file = world.models()[0].model()->file();
            QVERIFY(file.instances[0].drawn && !file.instances[1].drawn);
            QCOMPARE(file.objects[file.instances[1].object].name, "Deck_7");
            QCOMPARE(groundAt(load(boxes, {.collision = MeshCollision::Visible}), 1500), 100);
        }
    }

    void aHullDoesNotTakeTheCollisionOfAFarNamesake() {
        const CollisionWorld& world = load({{"Rock", {}}, {"UCX_Rock", {{}, {60, 60, 60}}}, {"Rock", {{900, 0, 0}}}});
        QCOMPARE(groundAt(world, 0), 30);
        QCOMPARE(groundAt(world, 900), 50);
    }

    void insideDoesNotDependOnWindingOrMirroring() {
        for (const Winding winding : {Winding::Outwards, Winding::Inwards, Winding::Mixed}) {
            for (const double mirror : {1, -1}) {
                const CollisionWorld& world =
                    load({{"Block", {{}, {1000, 1000, 1000}, 20}, winding}}, {.scale = Vec3{mirror, 1, 1}});
                QVERIFY(isSolid(world, {100, 50, 0}) && !isSolid(world, {550, 550, 0}));
                for (const double xCm : {-200, 0, 200}) {
                    QVERIFY(!world.castRay({xCm, 90, 900}, {0, 0, -1}, 900)->fromBehind);
                    QVERIFY(world.castRay({xCm, 90, 0}, {0, 0, -1}, 900)->fromBehind);
                }
            }
        }
    }

    void hullsThatShareACornerAreSolidWhereTheyOverlap() {
        const CollisionWorld& world = load({{"Wall", {}},
                                            {"UCX_Wall", {{1000, 250, 0}, {2000, 500, 500}}, Winding::Inwards},
                                            {"", {{250, 1000, 0}, {500, 2000, 500}}, Winding::Inwards}});
        QVERIFY(isSolid(world, {250, 250, 0}) && isSolid(world, {250, 1500, 0}) && !isSolid(world, {1500, 1500, 0}));
    }

    void aCavityAndARoomAroundTheBornPointAreNoSolids() {
        const std::vector<test::NamedBox> vault{{"Vault", {{}, {2000, 2000, 2000}}}, {"", {{}, {1000, 1000, 1000}}}};
        QVERIFY(!isSolid(load(vault), {0, 0, 0}) && isSolid(load(vault), {750, 0, 0}));
        const std::vector<test::NamedBox> hall{{"Hall", {{0, 0, 500}, {4000, 4000, 1000}}},
                                               {"", {{900, 0, 300}, {400, 400, 400}}}};
        QVERIFY(isSolid(load(hall), {-900, 0, 300}));
        const CollisionWorld& lived = load(hall, {}, {0, 0, 0});
        QVERIFY(!isSolid(lived, {-900, 0, 300}) && isSolid(lived, {900, 0, 300}));
        QVERIFY(!lived.castRay({-900, 0, 300}, {0, 0, -1}, 900)->fromBehind);
    }

    void aSkyDoesNotCollide() {
        const test::NamedBox floor{"Floor", {{0, 0, -50}, {1000, 1000, 100}}};
        for (const bool isClosed : {true, false}) {
            const CollisionWorld& world =
                load({floor, {"Dome", {{}, {16e5, 16e5, 16e5}}, Winding::Inwards, isClosed}}, {}, {});
            QCOMPARE(world.bounds(), Bounds::of(floor.box));
            QVERIFY(!world.castRay({900, 0, 0}, {0, 0, 1}, 1e7));
        }
        QVERIFY(load({floor, {"FloatingLand", {{0, 0, 1e5}, {16e5, 16e5, 100}}}}, {}, {})
                    .castRay({900, 0, 0}, {0, 0, 1}, 1e7));
    }

    void onlyTheFinestLevelOfDetailCounts() {
        const CollisionWorld& world = load({{"Floor_LOD1", {{}, {4000, 100, 300}}},
                                            {"Floor_LOD0", {}},
                                            {"Far_LOD2", {{9000, 0, 0}}},
                                            {"Floor_Flod1", {{-9000, 0, 0}}}});
        QCOMPARE(groundAt(world, 0), 50);
        QCOMPARE(groundAt(world, 1000), std::nullopt);
        QVERIFY(groundAt(world, 9000) && groundAt(world, -9000));
    }

    void objectsAreLeftOutByName() {
        const CollisionWorld& world = load({{"雾 Card [3]", {}}, {"UCX_雾 Card [3]", {}}, {"Pier", {{900, 0, 0}}}},
                                           {.ignore = {"?*card [?]", "Pie"}});
        QCOMPARE(groundAt(world, 0), std::nullopt);
        QCOMPARE(groundAt(world, 900), 50);
        QCOMPARE(world.models()[0].model()->file().idlePatterns, std::vector<std::string>{"Pie"});
        QVERIFY(load({{}}, {.ignore = {"*"}}).bounds().empty());
    }
};

WAYGATE_TEST(ExportedLevelTest)

} // namespace waygate

#include "exported_level_test.moc"
