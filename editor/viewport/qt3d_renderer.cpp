// Qt3D's engine is stepped by hand and draws to a texture, so it costs nothing while idle, and the picture is an
// ordinary QImage that widgets can paint over.
#include "editor/viewport/qt3d_batch.h"
#include "editor/viewport/qt3d_effects.h"
#include "editor/viewport/qt3d_models.h"
#include "editor/viewport/scene_renderer.h"
#include "editor/viewport/vertex_data.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace waygate {
namespace {

using namespace qt3d;
using namespace Qt3DRender;
using Qt3DCore::QAttribute;
using Qt3DCore::QEntity;

constexpr int formCount = 4;
constexpr int cellWindow = 30; // one int's bits for each row; common.glsl has the same number

QVector3D toFloats(Vec3 value) {
    return {static_cast<float>(value.x), static_cast<float>(value.y), static_cast<float>(value.z)};
}

class Qt3dRenderer : public SceneRenderer {
public:
    explicit Qt3dRenderer(std::unique_ptr<QOffscreenSurface> surface) : surface_(std::move(surface)) {
        engine_.setRunMode(Qt3DCore::QAspectEngine::Manual);
        engine_.registerAspect(new QRenderAspect(QRenderAspect::Automatic));
        buildFrameGraph();
        buildBatches();
        engine_.setRootEntity(Qt3DCore::QEntityPtr(root_));
    }
    ~Qt3dRenderer() override { engine_.setRootEntity({}); }

    QImage render(const Scene& scene, const Projection& projection, double pixelRatio, QPointF shiftPx) override {
        const QSize size = (projection.size * pixelRatio).toSize().expandedTo({1, 1});
        reserveTarget(size);
        setCamera(projection, size, pixelRatio, shiftPx);
        setCells(scene);
        const Horizon horizon = horizonOf(scene.models, projection);
        models_.show(scene.models, projection, horizon);
        setShapes(shapesInSight(scene.shapes, projection, horizon), projection.camera.position);
        lines_.setInstances(lineInstances(linesInSight(scene.lines, projection, horizon)));
        if (uploadedTiles_ != scene.tiles) {
            uploadedTiles_ = scene.tiles;
            tiles_.setVertices(tileVertices(scene.tiles));
        }
        // A new entity or target first shows in the second capture.
        if (std::exchange(structureChanged_, false)) {
            capture(size);
        }
        return capture(size);
    }

private:
    QImage capture(QSize size) {
        // Qt3D skips a frame in which nothing changed, and the capture with it.
        setUniform(uniforms_, "frameNumber", ++frameNumber_);
        const std::unique_ptr<QRenderCaptureReply> reply(capture_->requestCapture(QRect({0, 0}, size)));
        for (int frame = 0; frame < 8 && !reply->isComplete(); ++frame) {
            engine_.processFrame();
        }
        QImage image = reply->isComplete() ? reply->image() : QImage();
        return image.isNull() ? image : std::move(image).convertToFormat(QImage::Format_RGB32);
    }

    void buildFrameGraph() {
        selector_ = new QRenderSurfaceSelector;
        selector_->setSurface(surface_.get());
        auto* targetSelector = new QRenderTargetSelector(selector_);
        auto* target = new QRenderTarget(targetSelector);
        for (const auto& [point, format] : {std::pair(QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm),
                                            std::pair(QRenderTargetOutput::Depth, QAbstractTexture::D24)}) {
            auto* output = new QRenderTargetOutput(target);
            textures_ << new QTexture2D(output);
            textures_.back()->setFormat(format);
            output->setAttachmentPoint(point);
            output->setTexture(textures_.back());
            target->addOutput(output);
        }
        targetSelector->setTarget(target);
        viewport_ = new QViewport(targetSelector);
        uniforms_ = new QTechniqueFilter(viewport_);
        QList<QLayerFilter*> branches;
        for (QLayer*& layer : layers_) {
            layer = new QLayer(root_);
            branches << new QLayerFilter(uniforms_);
            branches.back()->addLayer(layer);
        }
        (new QClearBuffers(branches.front()))->setBuffers(QClearBuffers::ColorDepthBuffer);
        capture_ = new QRenderCapture(branches.back());
        auto* settings = new QRenderSettings(root_);
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        settings->setActiveFrameGraph(selector_);
        root_->addComponent(settings);
    }

    Batch makeBatch(Stage stage, QEffect* effect, std::initializer_list<Column> vertexColumns,
                    std::initializer_list<Column> instanceColumns = {}, QAttribute* indices = nullptr) {
        Batch batch{new QEntity(root_), new QGeometryRenderer, new QMaterial};
        auto* geometry = new Qt3DCore::QGeometry(batch.renderer);
        batch.vertices = Rows(geometry, vertexColumns, 0);
        if (instanceColumns.size() > 0) {
            batch.instances = Rows(geometry, instanceColumns, 1);
        }
        if (indices != nullptr) {
            // Qt3D never uploads an attribute that joins a geometry which is in the scene already.
            geometry->addAttribute(indices);
        }
        batch.renderer->setGeometry(geometry);
        // Nothing is culled or picked by its bounds, and stating them saves Qt3D a walk over the vertices.
        batch.renderer->setMinPoint({-1, -1, -1});
        batch.renderer->setMaxPoint({1, 1, 1});
        batch.material->setEffect(effect);
        batch.entity->addComponent(batch.renderer);
        batch.entity->addComponent(batch.material);
        batch.entity->addComponent(layers_[static_cast<int>(stage)]);
        structureChanged_ = true;
        return batch;
    }

    void buildBatches() {
        constexpr auto nearer = QDepthTest::LessOrEqual;
        constexpr auto bothSides = QCullFace::NoCulling;
        const Column position{"vertexPosition", 3};
        const Column tint{"tint", 4};
        const std::initializer_list<Column> shapeColumns{{"center", 3}, {"size", 3}, tint, {"yawAndFinish", 2}};
        // Unreal's frame is left-handed, so what OpenGL calls the front is a surface's back.
        for (const QCullFace::CullingMode cull : {bothSides, QCullFace::Front, QCullFace::Back}) {
            meshEffects_ << makeEffect(root_, {makePass("mesh", Stage::Opaque, nearer, cull)});
        }
        for (const Stage stage : {Stage::Opaque, Stage::Translucent}) {
            QEffect* effect = makeEffect(root_, {makePass(stage == Stage::Opaque ? "shape" : "volume", stage, nearer,
                                                          stage == Stage::Opaque ? QCullFace::Front : bothSides)});
            for (int form = 0; form < formCount; ++form) {
                shapes_.push_back(makeBatch(stage, effect, {position, {"vertexNormal", 3}, {"cap", 1}}, shapeColumns));
                shapes_.back().setVertices(formVertices(static_cast<ShapeForm>(form)));
            }
        }
        makeBatch(Stage::Sky, makeEffect(root_, {makePass("sky", Stage::Sky, nearer, bothSides)}), {position})
            .setVertices(skyVertices());
        water_ = makeBatch(Stage::Water, makeEffect(root_, {makePass("water", Stage::Water, nearer, bothSides)}),
                           {position}, shapeColumns);
        water_.setVertices(stripVertices());
        tiles_ =
            makeBatch(Stage::Translucent, makeEffect(root_, {makePass("tile", Stage::Translucent, nearer, bothSides)}),
                      {position, tint});
        tiles_.setVertices({});
        QRenderPass* hidden = makePass("line", Stage::Lines, QDepthTest::Greater, bothSides);
        QRenderPass* seen = makePass("line", Stage::Lines, nearer, bothSides);
        setUniform(hidden, "strength", 0.25F);
        setUniform(seen, "strength", 1.0F);
        lines_ = makeBatch(Stage::Lines, makeEffect(root_, {hidden, seen}), {position},
                           {{"start", 3}, {"end", 3}, tint, {"widthAndDash", 2}});
        lines_.setVertices(stripVertices());
    }

    /// The target only grows, and a smaller picture takes its corner: resizing and insets then cost nothing.
    void reserveTarget(QSize size) {
        if (size.width() > targetSize_.width() || size.height() > targetSize_.height()) {
            targetSize_ = targetSize_.expandedTo({(size.width() + 127) / 128 * 128, (size.height() + 127) / 128 * 128});
            for (QTexture2D* texture : textures_) {
                texture->setSize(targetSize_.width(), targetSize_.height());
            }
            selector_->setExternalRenderTargetSize(targetSize_);
            structureChanged_ = true;
        }
        // Qt3D truncates the product, so aim a little above each whole pixel.
        const double height = (size.height() + 0.01) / targetSize_.height();
        viewport_->setNormalizedRect({0, 1 - height, (size.width() + 0.01) / targetSize_.width(), height});
    }

    void setCamera(const Projection& projection, QSize size, double pixelRatio, QPointF shiftPx) {
        const Camera& camera = projection.camera;
        const double halfHeight = projection.halfHeightCm(1);
        setUniform(uniforms_, "eye", toFloats(camera.position));
        setUniform(uniforms_, "eyeForward", toFloats(camera.forward()));
        setUniform(uniforms_, "eyeRight", toFloats(camera.right()));
        setUniform(uniforms_, "eyeUp", toFloats(camera.up()));
        setUniform(
            uniforms_, "lens",
            QVector4D(halfHeight * size.width() / size.height(), halfHeight, projection.nearCm(), projection.farCm()));
        setUniform(uniforms_, "picture", QVector4D(size.width(), size.height(), shiftPx.x(), shiftPx.y()));
        setUniform(uniforms_, "pixelRatio", static_cast<float>(pixelRatio));
        setUniform(uniforms_, "orthographic", camera.orthographic ? 1.0F : 0.0F);
        setUniform(uniforms_, "fogCm", static_cast<float>(projection.fogCm()));
    }

    void setCells(const Scene& scene) {
        QVariantList rows(cellWindow, 0);
        QPoint corner;
        if (scene.loadedCells && !scene.loadedCells->cells.empty()) {
            QPointF sum;
            for (const QPoint cell : scene.loadedCells->cells) {
                sum += cell;
            }
            corner = (sum / static_cast<double>(scene.loadedCells->cells.size())).toPoint() -
                     QPoint(cellWindow, cellWindow) / 2;
            for (const QPoint cell : scene.loadedCells->cells) {
                if (const QPoint at = cell - corner; QRect(0, 0, cellWindow, cellWindow).contains(at)) {
                    rows[at.y()] = rows[at.y()].toInt() | (1 << at.x());
                }
            }
        }
        setUniform(uniforms_, "cellRows[0]", rows);
        const double sizeCm = scene.loadedCells ? scene.loadedCells->sizeCm : scene.cellGridCm;
        setUniform(uniforms_, "cells",
                   QVector4D(corner.x(), corner.y(), sizeCm > 0 ? 1 / sizeCm : 0, scene.cellGridCm > 0 ? sizeCm : 0));
        setUniform(uniforms_, "cellsStream", scene.loadedCells ? 1.0F : 0.0F);
        setUniform(uniforms_, "shoreZ", static_cast<float>(scene.shoreZCm.value_or(-1e9)));
    }

    Batch makeMeshBatch(Faces faces, QAttribute* indices) {
        return makeBatch(
            Stage::Opaque, meshEffects_[static_cast<int>(faces)], {{"vertexPosition", 3}, {"vertexNormal", 3}},
            {{"axisX", 3}, {"axisY", 3}, {"axisZ", 3}, {"origin", 3}, {"tint", 4}, {"heights", 2}}, indices);
    }

    void setShapes(const std::vector<SceneShape>& shapes, Vec3 eye) {
        std::array<std::vector<const SceneShape*>, 2 * formCount> groups;
        std::vector<const SceneShape*> waters;
        for (const SceneShape& shape : shapes) {
            const int group = static_cast<int>(shape.form) + (shape.finish >= Finish::Glass ? formCount : 0);
            (shape.finish == Finish::Water ? waters : groups[group]).push_back(&shape);
        }
        water_.setInstances(shapeInstances(waters));
        for (std::size_t index = 0; index < groups.size(); ++index) {
            // Near to far, so that hidden pixels are never shaded; but what is see-through blends from far to near.
            const double order = index < formCount ? 1 : -1;
            std::ranges::stable_sort(groups[index], {}, [&](const SceneShape* shape) {
                return order * dot(shape->box.center - eye, shape->box.center - eye);
            });
            shapes_[index].setInstances(shapeInstances(groups[index]));
        }
    }

    std::unique_ptr<QOffscreenSurface> surface_;
    Qt3DCore::QAspectEngine engine_;
    QEntity* root_ = new QEntity; ///< the engine owns it, and it owns the nodes below
    QRenderSurfaceSelector* selector_ = nullptr;
    QViewport* viewport_ = nullptr;
    QTechniqueFilter* uniforms_ = nullptr;
    QRenderCapture* capture_ = nullptr;
    QList<QEffect*> meshEffects_; ///< in the order of Faces
    QList<QTexture2D*> textures_;
    std::array<QLayer*, stageCount> layers_{};
    std::vector<Batch> shapes_; ///< each form opaque, then each translucent
    ModelBatches models_{[this](Faces faces, QAttribute* indices) { return makeMeshBatch(faces, indices); }};
    Batch water_;
    Batch lines_;
    Batch tiles_;
    decltype(Scene::tiles) uploadedTiles_;
    QSize targetSize_{0, 0};
    bool structureChanged_ = true;
    int frameNumber_ = 0;
};

} // namespace

std::unique_ptr<SceneRenderer> makeSceneRenderer() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    auto surface = std::make_unique<QOffscreenSurface>();
    surface->setFormat(format);
    surface->create();
    if (!context.create() || !context.makeCurrent(surface.get()) || context.format().version() < qMakePair(3, 3)) {
        return nullptr;
    }
    context.doneCurrent();
    // Qt3D's default renderer crashes on some drivers, and it takes its context's format from the default.
    qputenv("QT3D_RENDERER", "opengl");
    const QSurfaceFormat usual = QSurfaceFormat::defaultFormat();
    QSurfaceFormat::setDefaultFormat(format);
    auto renderer = std::make_unique<Qt3dRenderer>(std::move(surface));
    QSurfaceFormat::setDefaultFormat(usual);
    return renderer;
}

} // namespace waygate
