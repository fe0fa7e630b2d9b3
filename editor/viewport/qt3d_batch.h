#pragma once

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

namespace waygate::qt3d {

struct Column {
    const char* name;
    uint floats;
};

/// A buffer whose rows are vertices or instances.
struct Rows {
    Qt3DCore::QBuffer* buffer = nullptr;
    QList<Qt3DCore::QAttribute*> attributes;
    uint strideBytes = 0;

    Rows() = default;
    Rows(Qt3DCore::QGeometry* geometry, std::initializer_list<Column> columns, uint divisor)
        : buffer(new Qt3DCore::QBuffer(geometry)) {
        for (const Column& column : columns) {
            attributes << new Qt3DCore::QAttribute(buffer, column.name, Qt3DCore::QAttribute::Float, column.floats, 0,
                                                   strideBytes);
            strideBytes += column.floats * sizeof(float);
        }
        for (Qt3DCore::QAttribute* attribute : attributes) {
            attribute->setByteStride(strideBytes);
            attribute->setDivisor(divisor);
            geometry->addAttribute(attribute);
        }
    }

    int fill(const QByteArray& bytes) {
        // Qt3D cannot upload an empty buffer.
        buffer->setData(bytes.isEmpty() ? QByteArray(strideBytes, 0) : bytes);
        return static_cast<int>(bytes.size() / strideBytes);
    }
};

/// One draw call.
struct Batch {
    Qt3DCore::QEntity* entity = nullptr;
    Qt3DRender::QGeometryRenderer* renderer = nullptr;
    Qt3DRender::QMaterial* material = nullptr;
    Rows vertices;
    Rows instances;

    void setVertices(const QByteArray& bytes) {
        const int count = vertices.fill(bytes);
        renderer->setVertexCount(std::max(count, 1));
    }
    void setInstances(const QByteArray& bytes) { renderer->setInstanceCount(instances.fill(bytes)); }
};

} // namespace waygate::qt3d
