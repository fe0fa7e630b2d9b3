#include "editor/ui/author/tools/leave_out_tool.h"

#include "editor/ui/theme/colors.h"
#include "editor/viewport/overlay_painting.h"

namespace waygate {

QString LeaveOutTool::instruction() const {
    return tr("Click an object of a mesh file to leave it out. Undo brings it back.");
}

const GeometryFile* LeaveOutTool::meshFileOf(const RayHit& hit) const {
    const Model* model = authoring().context().world()->models()[hit.geometryIndex].model().get();
    return model != nullptr && !model->file().landscape ? &model->file() : nullptr;
}

std::string LeaveOutTool::nameOf(const RayHit& hit) const {
    const GeometryFile* file = meshFileOf(hit);
    return file != nullptr ? file->objects[file->instances[hit.instance].object].name : std::string();
}

QString LeaveOutTool::words() const {
    if (!pointed()) {
        return {};
    }
    const QString id = fromUtf8(authoring().level()->geometry[pointed()->geometryIndex].id);
    const std::string name = nameOf(*pointed());
    if (name.empty()) {
        return tr("%1 has no named object here.").arg(id);
    }
    const GeometryFile& file = *meshFileOf(*pointed());
    const auto count = std::ranges::count_if(file.instances, [&](const MeshInstance& instance) {
        return instance.drawn && file.objects[instance.object].name == name;
    });
    return count > 1
               ? tr("%1 in %2, with all its %3 instances").arg(fromUtf8(name), id, QLocale().toString(qlonglong{count}))
               : tr("%1 in %2").arg(fromUtf8(name), id);
}

void LeaveOutTool::click(const RayHit& hit) {
    const std::string name = nameOf(hit);
    if (name.empty()) {
        emit authoring().context().noticed(words());
        return;
    }
    const std::string levelId = authoring().level()->id;
    Geometry geometry = authoring().level()->geometry[hit.geometryIndex];
    // A star in the name would match other objects too.
    std::ranges::replace(geometry.ignore.emplace_back(name), '*', '?');
    Document& document = *authoring().document();
    authoring().accept(document.edit(Text("author.leave_out", "Leave out {name}").with("name", name),
                                     [&] { return document.put(levelId, geometry); }));
}

void LeaveOutTool::addToScene(Scene& scene) {
    if (const GeometryFile* file = pointed() ? meshFileOf(*pointed()) : nullptr) {
        const Transform& placement = authoring().context().world()->models()[pointed()->geometryIndex].placement();
        const Bounds bounds = placement.boundsOf(file->boundsOf(file->instances[pointed()->instance]));
        scene.addOutline({bounds.center(), bounds.size()}, colors::error, 2.2);
    }
}

void LeaveOutTool::paintOverlay(QPainter& painter, const Projection& view) {
    if (const auto pixel = pointed() ? view.project(pointed()->point) : std::nullopt) {
        paintCard(painter, view, *pixel + QPointF(0, 24), Qt::AlignHCenter | Qt::AlignTop, words(),
                  nameOf(*pointed()).empty() ? colors::faint : colors::error);
    }
}

} // namespace waygate
