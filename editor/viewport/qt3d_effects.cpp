#include "editor/viewport/qt3d_effects.h"

#include <QFile>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace waygate::qt3d {
namespace {

using namespace Qt3DRender;

QByteArray shaderSource(const QString& name) {
    QByteArray source = "#version 330 core\n";
    for (const QString& part : {QStringLiteral("common.glsl"), name}) {
        QFile file(":/shaders/" + part);
        source += file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    return source;
}

} // namespace

QRenderPass* makePass(const QString& shader, Stage stage, QDepthTest::DepthFunction depth,
                      QCullFace::CullingMode cull) {
    auto* pass = new QRenderPass;
    auto* program = new QShaderProgram(pass);
    program->setVertexShaderCode(shaderSource((shader == "volume" ? "shape" : shader) + ".vert"));
    program->setFragmentShaderCode(shaderSource(shader + ".frag"));
    pass->setShaderProgram(program);
    auto* depthTest = new QDepthTest;
    depthTest->setDepthFunction(depth);
    pass->addRenderState(depthTest);
    auto* cullFace = new QCullFace;
    cullFace->setMode(cull);
    pass->addRenderState(cullFace);
    if (stage >= Stage::Water) {
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blend->setSourceAlpha(QBlendEquationArguments::Zero);
        blend->setDestinationAlpha(QBlendEquationArguments::One);
        pass->addRenderState(blend);
        pass->addRenderState(new QBlendEquation);
        pass->addRenderState(new QNoDepthMask);
    }
    return pass;
}

QEffect* makeEffect(Qt3DCore::QNode* parent, std::initializer_list<QRenderPass*> passes) {
    auto* effect = new QEffect(parent);
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (QRenderPass* pass : passes) {
        technique->addRenderPass(pass);
    }
    effect->addTechnique(technique);
    return effect;
}

} // namespace waygate::qt3d
