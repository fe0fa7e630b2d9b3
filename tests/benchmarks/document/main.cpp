// Opens, edits and saves a level of 5,000 nodes and areas, beside what yaml-cpp needs to load the same file.
#include "editor/document/edits.h"
#include "editor/document/new_project.h"
#include "editor/exchange/importing.h"
#include "editor/exchange/tables/table_export.h"

#include <yaml-cpp/yaml.h>

#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace {

using namespace waygate;

/// The least CPU time of five runs.
double cpuMsOf(const std::function<void()>& work) {
    double leastMs = 1e18;
    for (int run = 0; run < 5; ++run) {
        const std::clock_t start = std::clock();
        work();
        leastMs = std::min(leastMs, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return leastMs;
}

Level crowdedLevel() {
    Level level{.id = "city"};
    for (int index = 0; index < 2500; ++index) {
        const Vec3 place{index * 37.5, index * -11.25, 88};
        level.nodes.push_back({"node_" + std::to_string(index),
                               NodeKind::TeleportLevel,
                               place,
                               Target{"", place * 2, 90},
                               {ShowType::Fade}});
        level.rebornAreas.push_back({"area_" + std::to_string(index), {place}, place * 3});
    }
    return level;
}

} // namespace

int main() {
    const QTemporaryDir scratch;
    const std::filesystem::path folder = scratch.path().toStdU16String();
    WAYGATE_ASSERT(createProject(folder));
    std::unique_ptr<Document> document = *Document::open(folder);
    WAYGATE_ASSERT(document->putLevel(crowdedLevel()) && document->save());

    const double bareMs = cpuMsOf([&] { YAML::LoadFile((folder / "levels/city.yaml").string()); });
    const auto report = [&](const char* what, const std::function<void()>& work) {
        const double tookMs = cpuMsOf(work);
        std::printf("%-34s %9.3f ms  %.4f of yaml-cpp's load\n", what, tookMs, tookMs / bareMs);
    };
    std::printf("%-34s %9.3f ms\n", "yaml-cpp's load", bareMs);
    report("open", [&] { document = *Document::open(folder); });
    double x = 0;
    const auto moveLast = [&] {
        WAYGATE_ASSERT(document->set({"city", ObjectKind::RebornArea, "area_2499"}, "box.center", Vec3{++x, 0, 0}));
    };
    report("one edit", moveLast);
    report("one edit and its save", [&] {
        moveLast();
        WAYGATE_ASSERT(document->save());
    });
    report("export and preview of the import", [&] {
        std::vector<ImportSource> sources;
        for (auto& [name, bytes] : tableFiles(document->project(), TableFormat::Csv)) {
            sources.push_back({name, std::move(bytes)});
        }
        WAYGATE_ASSERT(planImport(document->project(), sources).errors.empty());
    });
}
