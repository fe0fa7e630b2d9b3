#include "editor/document/placing/geometry_import.h"

#include "editor/base/translation.h"
#include "editor/checks/ground/landing_map.h"
#include "editor/document/edits.h"
#include "editor/document/placing/motions.h"
#include "editor/world/meshes/geometry_file.h"
#include "editor/world/project_worlds.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace waygate {
namespace {

bool hasSuffix(const QString& path, const QStringList& suffixes) {
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QByteArray digestOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

/// The files keep their places relative to the first, whose new path is returned.
Result<QString> copyIntoProject(const QStringList& files, const QDir& project) {
    const QDir source = QFileInfo(files.front()).dir();
    QDir into(project.filePath("meshes"));
    const auto copyOf = [&](const QString& file) {
        return QDir::cleanPath(into.filePath(source.relativeFilePath(file)));
    };
    const auto clashes = [&](const QString& file) {
        return QFile::exists(copyOf(file)) && digestOf(copyOf(file)) != digestOf(file);
    };
    if (std::ranges::any_of(files,
                            [&](const QString& file) { return source.relativeFilePath(file).startsWith("../"); })) {
        return Error{Text("author.import_scattered",
                          "It names files outside its own folder, so it cannot be copied. Import it where it is.")};
    }
    for (int attempt = 2; std::ranges::any_of(files, clashes); ++attempt) {
        into.setPath(project.filePath(
            QStringLiteral("meshes/%1_%2").arg(QFileInfo(files.front()).completeBaseName(), QString::number(attempt))));
    }
    for (const QString& file : files) {
        QFile original(file);
        if (!QFile::exists(copyOf(file)) &&
            !(into.mkpath(QFileInfo(copyOf(file)).path()) && original.copy(copyOf(file)))) {
            return Error{
                Text("author.import_copy", "{file} could not be copied into the project's meshes folder. {cause}")
                    .with("file", file.toStdString())
                    .with("cause", original.error() != QFile::NoError ? original.errorString().toStdString() : "")};
        }
        // The next export must be able to replace it.
        QFile::setPermissions(copyOf(file), QFile::permissions(copyOf(file)) | QFile::WriteOwner);
    }
    return copyOf(files.front());
}

Vec3 bornOn(const Geometry& geometry, const Bounds& bounds, const std::filesystem::path& folder,
            const Constants& constants) {
    Project project;
    project.levels = {{.id = "import", .minZCm = bounds.min.z - 1000, .geometry = {geometry}}};
    const ProjectWorlds worlds = ProjectWorlds::loadLeniently(project, folder);
    const LevelGround ground(project.levels.front(), constants, *worlds.find("import"));
    std::vector<LandingSample> samples = mapLandings(ground, {.mostColumns = 4000}).samples;
    std::erase_if(samples, [](const LandingSample& sample) { return sample.landing != Landing::Good; });
    if (samples.empty()) {
        return {};
    }
    // Near the middle, but at the height of most of the ground, and not on top of an arch.
    std::ranges::sort(samples, {}, [](const LandingSample& sample) { return sample.ground.z; });
    const Vec3 middle{bounds.center().x, bounds.center().y, samples[samples.size() / 2].ground.z};
    const auto remoteness = [&](const LandingSample& sample) {
        return distanceCm(sample.ground, middle) + 20 * std::abs(sample.ground.z - middle.z);
    };
    return inHundredths(std::ranges::min(samples, {}, remoteness).ground);
}

} // namespace

bool isMeshFile(const QString& path) {
    return hasSuffix(path, {"gltf", "glb", "obj", "fbx"});
}

bool isHeightmapFile(const QString& path) {
    return hasSuffix(path, {"png", "r16"});
}

Geometry geometryFor(const QString& path) {
    static const QRegularExpression awkward("[^\\w-]+", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = QFileInfo(path).completeBaseName().replace(awkward, "_").left(60);
    Geometry geometry{.id = name.isEmpty() ? "mesh" : name.toStdString()};
    (isHeightmapFile(path) ? geometry.heightmap : geometry.mesh) = QFileInfo(path).absoluteFilePath().toStdString();
    return geometry;
}

Result<StagedImport> stageImport(const ImportChoices& choices, const std::filesystem::path& folder,
                                 const Constants& constants) {
    StagedImport staged{choices.geometry, {}, {}};
    std::vector<std::filesystem::path> buffers;
    const Result<GeometryFile> file = readGeometryFile(staged.geometry, folder, &buffers);
    if (!file) {
        return file.error();
    }
    QStringList files{fromUtf8(fileNameOf(staged.geometry))};
    std::ranges::transform(buffers, std::back_inserter(files), fromPath);
    const QDir project(QDir(fromPath(folder)).absolutePath());
    const Result<QString> path = choices.copiesFile ? copyIntoProject(files, project) : files.front();
    if (!path) {
        return path.error();
    }
    (staged.geometry.mesh.empty() ? staged.geometry.heightmap : staged.geometry.mesh) =
        project.relativeFilePath(*path).toStdString();
    staged.bounds = {file->bounds.min + staged.geometry.position, file->bounds.max + staged.geometry.position};
    staged.born = choices.makesLevel ? bornOn(staged.geometry, staged.bounds, folder, constants) : Vec3();
    return staged;
}

Result<ObjectKey> addImport(Document& document, const StagedImport& staged, const std::string& levelId) {
    ObjectKey key{levelId.empty() ? uniqueLevelId(document.project(), staged.geometry.id) : levelId,
                  ObjectKind::Geometry, staged.geometry.id};
    const Status status = document.edit(Text("author.import", "Import {id}").with("id", key.id), [&]() -> Status {
        if (levelId.empty()) {
            return document.putLevel({.id = key.level,
                                      .born = staged.born,
                                      .minZCm = std::floor(staged.bounds.min.z / 100) * 100 - 1000,
                                      .geometry = {staged.geometry}});
        }
        const Result<ObjectKey> added = addObject(document, key.level, staged.geometry);
        key = added ? *added : key;
        return added ? Status(Done{}) : added.error();
    });
    return status ? Result<ObjectKey>(key) : status.error();
}

} // namespace waygate
