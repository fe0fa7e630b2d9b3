#pragma once

#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>

namespace waygate::qt3d {

/// The stages of a picture, in the order of drawing.
enum class Stage { Opaque, Sky, Water, Translucent, Lines };
inline constexpr int stageCount = 5;

/// Makes a render pass. `shader` names a pair of files in shaders/.
Qt3DRender::QRenderPass* makePass(const QString& shader, Stage stage, Qt3DRender::QDepthTest::DepthFunction depth,
                                  Qt3DRender::QCullFace::CullingMode cull);
Qt3DRender::QEffect* makeEffect(Qt3DCore::QNode* parent, std::initializer_list<Qt3DRender::QRenderPass*> passes);

/// Sets a uniform of a material or a technique filter.
template <class Holder>
void setUniform(Holder* holder, const QString& name, const QVariant& value) {
    for (Qt3DRender::QParameter* parameter : holder->parameters()) {
        if (parameter->name() == name) {
            parameter->setValue(value);
            return;
        }
    }
    holder->addParameter(new Qt3DRender::QParameter(name, value));
}

} // namespace waygate::qt3d
