#include "editor/world/meshes/fbx_process.h"
#include "editor/world/meshes/geometry_file.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <meshoptimizer.h>
#include <png.h>

namespace waygate {
namespace {

constexpr std::string_view rampObj = "v 1 2 3\nv 5 2 3\nv 5 4 -7\nv 1 4 -7\nf 1 2 3 4\n";

/// One triangle in shorts, under a node that scales and moves it.
QString quantisedGltf(const QString& uri) {
    return QString(R"({"asset": {"version": "2.0"}, "extensionsRequired": ["KHR_mesh_quantization"],
        "extensionsUsed": ["KHR_mesh_quantization"], "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"children": [1], "translation": [10, 0, 0]}, {"mesh": 0, "scale": [0.5, 0.5, 0.5]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"normalTexture": {"index": 0}}], "textures": [{"source": 0}], "images": [{"uri": "no.png"}],
        "accessors": [{"bufferView": 0, "componentType": 5122, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 24, "byteStride": 8}],
        "buffers": [{"byteLength": 24, "uri": "URI"}]})")
        .replace("URI", uri);
}

QByteArray quantisedCorners() {
    const std::array<std::int16_t, 12> corners{-2, 0, 0, 0, 4, 2, 0, 0, 0, 0, 600, 0};
    return {reinterpret_cast<const char*>(corners.data()), sizeof corners};
}

std::string nestedBinaryFbx(std::uint32_t depth) {
    std::string bytes("Kaydara FBX Binary  \0\x1A\0\xE8\x1C\0\0", 27);
    for (std::uint32_t level = 0; level < depth; ++level) {
        const std::array<std::uint32_t, 3> header{27 + 14 * depth + 13 * (depth - level), 0, 0};
        bytes.append(reinterpret_cast<const char*>(header.data()), sizeof header).append("\1A");
    }
    return bytes.append(13 * (depth + 1), '\0');
}

std::string pngOf(png_uint_32 format, const void* samples) {
    png_image image{.version = PNG_IMAGE_VERSION, .width = 3, .height = 2, .format = format};
    std::string bytes(1000, '\0');
    png_alloc_size_t size = bytes.size();
    png_image_write_to_memory(&image, bytes.data(), &size, 0, samples, 0, nullptr);
    return bytes.substr(0, size);
}

} // namespace

class GeometryFileTest : public QObject {
    Q_OBJECT

    Result<GeometryFile> read(const Geometry& geometry, std::string_view bytes) {
        folder_.write(fileNameOf(geometry), bytes);
        return readGeometryFile(geometry, folder_.path());
    }

    Bounds boundsOf(const Geometry& geometry, std::string_view bytes) {
        const auto file = read(geometry, bytes);
        if (!file) {
            qWarning() << file.error().words().c_str();
        }
        return file ? file->bounds : Bounds{};
    }

    test::ScratchFolder folder_;

private slots:
    void unitsAndAxesUndoTheExporter() {
        QCOMPARE(boundsOf({.mesh = "坡道.OBJ"}, rampObj), (Bounds{{1, -7, 2}, {5, 3, 4}}));
        QCOMPARE(boundsOf({.mesh = "a.obj", .unitCm = 10, .up = UpAxis::Z}, rampObj),
                 (Bounds{{10, 20, -70}, {50, 40, 30}}));
        const Triangle face = read({.mesh = "a.obj"}, rampObj)->meshes[0]->triangle(0);
        QVERIFY(cross(face[1] - face[0], face[2] - face[0]).z > 0);
    }

    void anObjReadsTheSameHoweverItWasSaved() {
        const QString plain = QString::fromUtf8(rampObj);
        for (const QString& text :
             {QChar(0xFEFF) + plain, QString(plain).replace("\n", "\r\n"), plain.trimmed(),
              QString(plain).replace("\nv 5 2", "\n \tv 5 2"), "mtllib gone.mtl\nusemtl stone\n" + plain}) {
            const auto file = read({.mesh = "a.obj"}, text.toStdString());
            QVERIFY2(file, file.error().words().c_str());
            QCOMPARE(file->bounds, (Bounds{{1, -7, 2}, {5, 3, 4}}));
            QCOMPARE(file->meshes[0]->triangles.size(), 2U);
        }
    }

    void glbIsInMetresAndFbxInItsOwnUnit() {
        Assimp::Importer importer;
        const aiScene* scene = importer.ReadFileFromMemory(rampObj.data(), rampObj.size(), 0, "obj");
        Assimp::Exporter exporter;
        const auto exported = [&](const char* format) {
            const std::filesystem::path file = folder_.path() / "exported";
            exporter.Export(scene, format, file.string());
            return test::readBytes(file);
        };
        QCOMPARE(boundsOf({.mesh = "a.glb"}, exported("glb2")), (Bounds{{100, -700, 200}, {500, 300, 400}}));
        QCOMPARE(boundsOf({.mesh = "a.fbx"}, exported("fbxa")), (Bounds{{1, -7, 2}, {5, 3, 4}}));

        QString zUpMetres = QString::fromStdString(exported("fbxa"));
        zUpMetres.replace(QRegularExpression(R"(("UpAxis".*, *)1)"), "\\12");
        zUpMetres.replace(QRegularExpression(R"(("UnitScaleFactor".*,).*)"), "\\1 100");
        QCOMPARE(boundsOf({.mesh = "a.fbx"}, zUpMetres.toStdString()), (Bounds{{100, -400, -700}, {500, -200, 300}}));
        QCOMPARE(boundsOf({.mesh = "a.fbx", .up = UpAxis::Z}, zUpMetres.toStdString()),
                 (Bounds{{100, -400, -700}, {500, -200, 300}}));
    }

    void anObjIsReadForItsVerticesAndFacesAlone() {
        // Assimp would read the file again as its own materials, and crash on "bump".
        const auto file =
            read({.mesh = "a.obj"}, "# from C:\\art\\\nv 0 0 0\nmtllib gone.mtl\nbump x.png\nv 1 0 \\\r\n0\r\nvn 0\n"
                                    "\tv 0 0 2 # top\nusemtl stone\nf 1/9/9 2//7 -1/4");
        QVERIFY2(file, file.error().words().c_str());
        QCOMPARE(file->meshes[0]->triangles.size(), 1U);
        QCOMPARE(file->bounds, (Bounds{{0, 0, 0}, {1, 2, 0}}));
    }

    void anFbxThatCrashesItsReaderIsOnlyAnError() {
        const std::string_view ownGrandparent = R"(FBXHeaderExtension: { FBXVersion: 7400
            }
            Objects: {
                Model: 1, "Model::a", "Null" { Version: 232
                }
                Model: 2, "Model::b", "Null" { Version: 232
                }
            }
            Connections: {
                C: "OO",1,0
                C: "OO",2,1
                C: "OO",1,2
            })";
        QCOMPARE(read({.mesh = "a.fbx"}, ownGrandparent).error().cause.id(), "world.mesh_fatal");
    }

    void anFbxReaderIsStoppedAtItsTimeLimit() {
        // Far more than a pipe holds, so no answer can be there at once.
        const std::string request(3'000'000, '\0');
        QVERIFY(askFbxReader(request, std::chrono::minutes(1)));
        QCOMPARE(askFbxReader(request, std::chrono::milliseconds(0)).error().cause.id(), "world.mesh_fatal");
    }

    void quantisedPositionsAreDecoded() {
        folder_.write("the corners.bin", quantisedCorners().toStdString());
        for (const QString& uri : {QString("the%20corners.bin"),
                                   QString("data:application/octet-stream;base64," + quantisedCorners().toBase64())}) {
            const auto file = read({.mesh = "a.gltf"}, quantisedGltf(uri).toStdString());
            QVERIFY2(file, file.error().words().c_str());
            QCOMPARE(file->bounds, (Bounds{{900, 0, 0}, {1200, 30000, 100}}));
        }
    }

    void meshoptDataIsDecoded() {
        const QByteArray corners = quantisedCorners();
        std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 8));
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), corners.data(), 3, 8));
        const QByteArray bytes(reinterpret_cast<const char*>(packed.data()), std::ssize(packed));
        QString gltf = quantisedGltf("data:;base64," + bytes.toBase64());
        gltf.replace(R"({"buffer": 0, )", QString(R"({"buffer": 1, "extensions": {"EXT_meshopt_compression":
            {"buffer": 0, "byteLength": %1, "byteStride": 8, "count": 3, "mode": "ATTRIBUTES"}}, )")
                                              .arg(bytes.size()));
        gltf.insert(gltf.size() - 2,
                    R"(, {"byteLength": 24, "extensions": {"EXT_meshopt_compression": {"fallback": true}}})");
        QCOMPARE(boundsOf({.mesh = "a.gltf"}, gltf.toStdString()), (Bounds{{900, 0, 0}, {1200, 30000, 100}}));
    }

    void instancesShareTheirMesh() {
        // Two translations, and two rotations: none, and a quarter turn about the upright axis.
        const std::array<float, 14> copies{0, 0, 0, 0, 0, 2000, 0, 0, 0, 1, 0, std::sqrt(0.5F), 0, std::sqrt(0.5F)};
        const QByteArray bytes =
            quantisedCorners() + QByteArray(reinterpret_cast<const char*>(copies.data()), sizeof copies);
        QString gltf = quantisedGltf("data:;base64," + bytes.toBase64());
        gltf.replace(
            R"("mesh": 0,)",
            R"("mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1, "ROTATION": 2}}},)");
        gltf.replace(R"("VEC3"})", R"("VEC3"}, {"bufferView": 1, "componentType": 5126, "count": 2, "type": "VEC3"},
            {"bufferView": 1, "byteOffset": 24, "componentType": 5126, "count": 2, "type": "VEC4"})");
        gltf.replace(R"("byteStride": 8})", R"("byteStride": 8}, {"buffer": 0, "byteOffset": 24, "byteLength": 56})");
        const auto file = read({.mesh = "a.gltf"}, gltf.toStdString());
        QVERIFY2(file, file.error().words().c_str());
        QCOMPARE(std::pair(file->meshes.size(), file->instances.size()), (std::pair<std::size_t, std::size_t>(1, 2)));
        QCOMPARE(file->boundsOf(file->instances[0]), (Bounds{{900, 0, 0}, {1200, 30000, 100}}));
        const Bounds turned = file->boundsOf(file->instances[1]);
        QVERIFY(distanceCm(turned.min, {1000, 99800, 0}) < 0.1 && distanceCm(turned.max, {31000, 100100, 100}) < 0.1);
    }

    void heightsFollowUnrealsFormula() {
        const std::array<std::uint16_t, 6> samples{32768, 32896, 0, 32768, 65535, 32640};
        const auto png =
            read({.heightmap = "a.png", .scale = Vec3{100, 200, 50}}, pngOf(PNG_FORMAT_LINEAR_Y, &samples));
        QCOMPARE(png->landscape->vertex(1, 0), (Vec3{100, 0, 50}));
        QCOMPARE(png->landscape->vertex(2, 1), (Vec3{200, 200, -50}));
        const auto raw = read({.heightmap = "a.r16"}, {reinterpret_cast<const char*>(samples.data()), 8});
        QCOMPARE(raw->landscape->vertex(0, 1), (Vec3{0, 100, -25600}));
    }

    void thePreviewSuggestsAUnit() {
        folder_.write("a.obj", rampObj);
        const auto preview = previewGeometry({.mesh = "a.obj"}, folder_.path());
        QCOMPARE(preview->sizeM.y, 0.1);
        QCOMPARE(preview->likelierUnitCm, 100.0);
        QVERIFY(!previewGeometry({.mesh = "a.obj", .unitCm = 100}, folder_.path())->likelierUnitCm);
    }

    void badFilesNameTheirCause() {
        const std::array<std::uint16_t, 6> samples{};
        const std::string png = pngOf(PNG_FORMAT_LINEAR_Y, &samples);
        const auto gltfWith = [](const char* before, const char* after) {
            return quantisedGltf("data:;base64," + quantisedCorners().toBase64()).replace(before, after).toStdString();
        };
        const char* meshoptView = R"("extensions": {"EXT_meshopt_compression":
            {"buffer": 0, "byteLength": 24, "byteStride": 8, "count": 3, "mode": "ATTRIBUTES"}})";
        const std::vector<std::tuple<Geometry, std::string, std::string>> cases{
            {{.mesh = "a.blend"}, "x", "world.mesh_format"},
            {{.mesh = "a.obj"}, "", "world.file_empty"},
            {{.mesh = "a.obj"}, "version https://git-lfs.github.com/spec/v1\n", "world.file_is_pointer"},
            {{.mesh = "a.obj"}, "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 9\n", "world.mesh_damaged"},
            {{.mesh = "a.obj"}, "v 0 0 0\nv 1 0 0\nv 0 0 1\nl 1 2\n", "world.mesh_no_triangles"},
            {{.mesh = "a.obj"}, "v 0 0 0\nv 1 0 0\nv 0 0 1e30\nf 1 2 3\n", "world.too_far"},
            {{.mesh = "a.fbx"}, "not a mesh at all", "world.mesh_damaged"},
            {{.mesh = "a.fbx"}, QString("A: {\n").repeated(100000).toStdString(), "world.fbx_deep"},
            {{.mesh = "a.fbx"}, nestedBinaryFbx(100000), "world.fbx_deep"},
            {{.mesh = "a.fbx"}, nestedBinaryFbx(60), "world.mesh_damaged"},
            {{.mesh = "a.glb"}, "glTF\2", "world.gltf_cut_short"},
            {{.mesh = "a.gltf"}, "{", "world.gltf_invalid"},
            {{.mesh = "a.gltf"}, std::string(100000, '[') + std::string(100000, ']'), "world.gltf_deep"},
            {{.mesh = "a.gltf"}, quantisedGltf("gone.bin").toStdString(), "world.gltf_buffer"},
            {{.mesh = "a.gltf"}, gltfWith("\"count\": 3", "\"count\": 4"), "world.gltf_cut_short"},
            {{.mesh = "a.gltf"}, gltfWith("\"mesh\": 0", "\"children\": [0]"), "world.gltf_node_twice"},
            {{.mesh = "a.gltf"}, gltfWith(R"("byteStride": 8)", meshoptView), "world.gltf_meshopt"},
            {{.heightmap = "a.png"}, pngOf(PNG_FORMAT_GRAY, &samples), "world.heightmap_depth"},
            {{.heightmap = "a.png"}, png.substr(0, png.size() - 20), "world.heightmap_damaged"},
            {{.heightmap = "a.r16"}, "123456", "world.heightmap_not_square"},
            {{.heightmap = "a.r16"}, "12", "world.heightmap_size"}};
        for (const auto& [geometry, bytes, id] : cases) {
            const Error error = read(geometry, bytes).error();
            QCOMPARE(QString::fromUtf8(error.cause.id()), QString::fromStdString(id));
            QCOMPARE(error.file, fileNameOf(geometry));
        }
    }
};

WAYGATE_TEST(GeometryFileTest)

} // namespace waygate

#include "geometry_file_test.moc"
