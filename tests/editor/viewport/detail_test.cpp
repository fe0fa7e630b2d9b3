#include "editor/viewport/scene/culling.h"
#include "tests/support/test_registry.h"

#include <random>

namespace waygate {
namespace {

std::shared_ptr<const Heightfield> rollingField(std::size_t columns, std::size_t rows) {
    Heightfield field{columns, rows};
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            const double wave = std::sin(static_cast<double>(column) / 23) * std::sin(static_cast<double>(row) / 17);
            field.samples.push_back(static_cast<std::uint16_t>(32768 + 1500 * wave));
        }
    }
    return std::make_shared<const Heightfield>(std::move(field));
}

/// A closed ball, 2 m across.
std::shared_ptr<const TriangleMesh> ballMesh() {
    constexpr std::uint32_t steps = 24;
    TriangleMesh mesh;
    for (std::uint32_t ring = 0; ring <= steps; ++ring) {
        const Vec3 arc = rotatedByYaw({100, 0, 0}, 180.0 * ring / steps);
        for (std::uint32_t side = 0; side < steps; ++side) {
            mesh.addVertex(raised(rotatedByYaw({arc.y, 0, 0}, 360.0 * side / steps), -arc.x) + Vec3{});
            const std::uint32_t here = ring * steps + side;
            const std::uint32_t next = ring * steps + (side + 1) % steps;
            if (ring > 0) {
                mesh.triangles.push_back({here - steps, next - steps, next});
                mesh.triangles.push_back({here - steps, next, here});
            }
        }
    }
    return std::make_shared<const TriangleMesh>(std::move(mesh));
}

std::size_t trianglesIn(const std::vector<MeshCrowd>& crowds) {
    std::size_t count = 0;
    for (const MeshCrowd& crowd : crowds) {
        count += crowd.instances.size() * crowd.mesh->indices.size() / 3;
    }
    return count;
}

} // namespace

class DetailTest : public QObject {
    Q_OBJECT
private slots:
    void theVolumeAgreesWithTheProjection() {
        std::minstd_rand random(1);
        const auto any = [&](double reach) { return (static_cast<double>(random() % 2001) / 1000 - 1) * reach; };
        for (int round = 0; round < 2000; ++round) {
            const Projection view{{.yawDeg = any(180), .pitchDeg = any(80), .orthographic = round % 2 == 0},
                                  {640, 480}};
            const Transform placement =
                Transform::of({any(500), any(500), 0}, any(90), any(180), any(90), {2, -1, 0.5});
            const Vec3 point{any(3000), any(3000), any(3000)};
            const ViewVolume volume(view, placement);
            const std::optional<QPointF> pixel = view.project(placement.pointOf(point));
            QCOMPARE(volume.project(point).has_value(), pixel.has_value());
            if (pixel) {
                QVERIFY(QLineF(*pixel, *volume.project(point)).length() < 1e-3);
                QCOMPARE(volume.sees(point, 0), QRectF(-8, -8, 656, 496).contains(*pixel));
                QCOMPARE(volume.sees({point, point}), volume.sees(point, 0));
            }
        }
    }

    void aLandscapeHasNoCracksAndFewTriangles() {
        const auto field = rollingField(1003, 771);
        const TerrainDetail terrain(field);
        // A wide lens from a corner sees all of it, at many levels.
        const Projection view{{.position = {-900, -900, 900}, .yawDeg = 45, .pitchDeg = -5, .verticalFovDeg = 110},
                              {1200, 800}};
        const std::vector<TerrainPatch> patches = terrain.patchesIn(ViewVolume(view));
        QVERIFY(std::ranges::max(patches).level >= std::ranges::min(patches).level + 3);
        const DrawnMesh mesh = terrain.meshOf(patches);
        QVERIFY(mesh.indices.size() / 3 < 2 * field->samples.size() / 20);
        // Each edge has its opposite, but for those on the landscape's border.
        std::map<std::pair<std::array<float, 3>, std::array<float, 3>>, int> balance;
        for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            const auto& from = mesh.vertices[mesh.indices[corner]].position;
            const auto& to = mesh.vertices[mesh.indices[corner - corner % 3 + (corner + 1) % 3]].position;
            balance[std::minmax(from, to)] += from < to ? 1 : -1;
        }
        double borderCm = 0;
        for (const auto& [edge, count] : balance) {
            borderCm += std::abs(count) * std::hypot(edge.first[0] - edge.second[0], edge.first[1] - edge.second[1]);
        }
        QCOMPARE(borderCm, 2.0 * (100200 + 77000));
    }

    void hillsHideOnlyWhatNoLineOfSightReaches() {
        const auto field = rollingField(601, 601);
        const Transform placement = Transform::of({5000, -2000, 300}, 0, 30, 0, {1, 1, 1});
        const Vec3 eye = raised(field->vertex(300, 300), 170);
        const Projection view{{.position = placement.pointOf(eye)}, {1000, 560}};
        const Horizon horizon(*field, placement, view);
        std::minstd_rand random(1);
        int hiddenCount = 0;
        for (int round = 0; round < 2000; ++round) {
            const Vec3 top = raised(field->vertex(random() % 600, random() % 600), 300);
            bool isBlocked = false;
            for (int step = 0; step < 600; ++step) {
                const Vec3 at = eye + (top - eye) * (step / 600.0);
                isBlocked = isBlocked || at.z < field->vertex(std::lround(at.x / 100), std::lround(at.y / 100)).z;
            }
            const bool isHidden = horizon.hides(placement.pointOf(top), 100);
            QVERIFY(isBlocked || !isHidden);
            hiddenCount += isHidden ? 1 : 0;
        }
        QVERIFY(hiddenCount > 1000);
        const Projection fromBelow{{.position = placement.pointOf(raised(eye, -900))}, {1000, 560}};
        QVERIFY(!Horizon(*field, placement, fromBelow).mayHide());
    }

    void propsLoseDetailWithDistanceAndCrowdsAreThinned() {
        GeometryFile file{.meshes = {ballMesh()}};
        for (int row = 0; row < 200; ++row) {
            for (int column = -100; column < 100; ++column) {
                file.instances.push_back({{.origin = {row * 1000.0, column * 1000.0, 0}}});
            }
        }
        const std::vector<SceneModel> models{{std::make_shared<const Scenery>(file)}};
        Projection view{{.position = {-300, 0, 0}, .pitchDeg = 0}, {1000, 560}};
        const std::vector<MeshCrowd> crowds = meshesInSight(models, view);
        QCOMPARE(crowds.front().instances.front().transform.origin, Vec3{});
        QCOMPARE(crowds.front().mesh->errorCm, 0.0);
        QVERIFY(crowds.size() > 2 && crowds.size() < 8);
        QVERIFY(trianglesIn(crowds) < 30'000);
        view.camera = {.position = {-1000, 0, 0}, .yawDeg = 180, .pitchDeg = 0};
        QVERIFY(meshesInSight(models, view).empty());
    }

    void meshesThatStandOnceAreAllDrawnWithFewCalls() {
        GeometryFile file;
        for (std::uint32_t index = 0; index < 100; ++index) {
            file.meshes.push_back(ballMesh());
            file.instances.push_back({{.origin = {index * 1.0, 0, 0}}, index, 0, index > 0});
        }
        const std::vector<SceneModel> models{{std::make_shared<const Scenery>(file)}};
        const auto crowds = meshesInSight(models, {{.position = {-400, 0, 0}, .pitchDeg = 0}, {1e9, 1e9}});
        QCOMPARE(crowds.size(), 16U);
        QVERIFY(trianglesIn(crowds) > 99 * file.meshes[0]->triangles.size() * 9 / 10);
    }

    void onlyMinorLinesAreThinned() {
        std::vector<SceneLine> lines;
        for (int index = 0; index < 4000; ++index) {
            const Vec3 at{1e4 + index * 100.0, 0, 0};
            lines.push_back({at, raised(at, 100), Qt::red, 1, false, index % 2 == 0 ? 50.0 : 0.0});
        }
        const auto seen = linesInSight(lines, {{.position = {}, .pitchDeg = 0}, {1000, 560}});
        QCOMPARE(std::ranges::count(seen, 0.0, &SceneLine::ownerRadiusCm), 2000);
        QVERIFY(seen.size() < 3000);
        QCOMPARE(seen.front(), lines.front());
    }
};

WAYGATE_TEST(DetailTest)

} // namespace waygate

#include "detail_test.moc"
