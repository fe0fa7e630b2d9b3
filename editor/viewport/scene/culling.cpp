#include "editor/viewport/scene/culling.h"

namespace waygate {
namespace {

constexpr double meshErrorPx = 1.5;
/// Anything with a larger radius is always drawn.
constexpr double smallRadiusPx = 12;
constexpr std::ptrdiff_t mostSmallProps = 600;
constexpr std::ptrdiff_t mostSmallShapes = 300;
constexpr std::ptrdiff_t mostSmallLines = 400;

Faces facesOf(const Scenery::Prop& prop, const Transform& transform, const SceneModel& model, Vec3 eyeInModel) {
    const bool hidesBacks =
        model.scenery->isInterior() || (prop.details->isSolid && distanceCm(eyeInModel, prop.center) > prop.radiusCm);
    return !hidesBacks ? Faces::Both : transform.determinant() < 0 ? Faces::Backs : Faces::Fronts;
}

} // namespace

Horizon horizonOf(std::span<const SceneModel> models, const Projection& view) {
    for (const SceneModel& model : models) {
        if (const std::optional<TerrainDetail>& terrain = model.scenery->terrain()) {
            if (Horizon horizon(terrain->field(), model.placement, view); horizon.mayHide()) {
                return horizon;
            }
        }
    }
    return {};
}

std::vector<MeshCrowd> meshesInSight(std::span<const SceneModel> models, const Projection& view,
                                     const Horizon& horizon) {
    struct Candidate {
        const Scenery::Prop* prop;
        const SceneModel* model;
        Vec3 eye;
    };
    std::vector<Sighted<Candidate>> candidates;
    for (const SceneModel& model : models) {
        const ViewVolume volume(view, model.placement);
        for (const auto& [prop, radiusPx] : model.scenery->propsIn(volume)) {
            if (!prop->instance || std::ranges::count(model.skippedInstances, *prop->instance) == 0) {
                candidates.push_back({{prop, &model, volume.eye()}, radiusPx});
            }
        }
    }
    thinOut(candidates, smallRadiusPx, mostSmallProps);
    std::erase_if(candidates, [&](const Sighted<Candidate>& one) {
        const auto& [prop, model, eye] = one.item;
        const Bounds bounds = model->placement.boundsOf(Bounds::around(prop->center, Vec3{1, 1, 1} * prop->radiusCm));
        return horizon.hides(raised(bounds.center(), bounds.size().z / 2),
                             std::max(bounds.size().x, bounds.size().y) / 2);
    });
    std::ranges::sort(candidates, std::greater(), &Sighted<Candidate>::radiusPx);
    std::vector<MeshCrowd> crowds;
    std::map<std::pair<const DrawnMesh*, Faces>, std::size_t> crowdOf;
    for (const auto& [candidate, radiusPx] : candidates) {
        const auto& [prop, model, eye] = candidate;
        const auto& mesh = prop->details->levelWithin(meshErrorPx * prop->radiusCm / radiusPx / prop->stretch);
        const Transform transform = model->placement * prop->transform;
        const Faces faces = facesOf(*prop, transform, *model, eye);
        const auto [entry, isNew] = crowdOf.try_emplace({mesh.get(), faces}, crowds.size());
        if (isNew) {
            crowds.push_back({mesh, faces, {}});
        }
        crowds[entry->second].instances.push_back({transform, model});
    }
    return crowds;
}

std::vector<SceneShape> shapesInSight(std::span<const SceneShape> shapes, const Projection& view,
                                      const Horizon& horizon) {
    const ViewVolume volume(view);
    std::vector<Sighted<const SceneShape*>> sighted;
    for (const SceneShape& shape : shapes) {
        const double radiusCm = length(shape.box.size) / 2;
        if (volume.sees(shape.box.center, radiusCm)) {
            const double radiusPx = radiusCm * volume.pixelsPerCmAt(shape.box.center);
            // The level's own boxes are what it is made of, however many they are.
            const bool stays = shape.finish == Finish::Ground || shape.finish == Finish::Water;
            if (radiusPx >= 0.5) {
                sighted.push_back({&shape, stays ? std::max(radiusPx, smallRadiusPx) : radiusPx});
            }
        }
    }
    thinOut(sighted, smallRadiusPx, mostSmallShapes);
    // Of two shapes in one place, the same must win in every frame.
    std::ranges::sort(sighted, {}, &Sighted<const SceneShape*>::item);
    std::vector<SceneShape> seen;
    seen.reserve(sighted.size());
    for (const auto& [shape, radiusPx] : sighted) {
        if (horizon.hides(raised(shape->box.center, shape->box.size.z / 2), length(shape->box.size) / 2)) {
            continue;
        }
        seen.push_back(*shape);
        if (shape->form == ShapeForm::Cylinder && radiusPx < smallRadiusPx / 2) {
            seen.back().form = ShapeForm::Box;
        }
    }
    return seen;
}

std::vector<SceneLine> linesInSight(std::span<const SceneLine> lines, const Projection& view, const Horizon& horizon) {
    const ViewVolume volume(view);
    std::vector<Sighted<const SceneLine*>> sighted;
    for (const SceneLine& line : lines) {
        const Vec3 middle = (line.from + line.to) * 0.5;
        if (volume.sees(middle, distanceCm(line.from, line.to) / 2)) {
            sighted.push_back(
                {&line, line.ownerRadiusCm > 0 ? line.ownerRadiusCm * volume.pixelsPerCmAt(middle) : Bounds::infinity});
        }
    }
    // An outline is twelve lines that show through hills, so it counts as small for longer.
    thinOut(sighted, 3 * smallRadiusPx, mostSmallLines);
    std::erase_if(sighted, [&](const Sighted<const SceneLine*>& one) {
        const double radiusCm = one.item->ownerRadiusCm;
        return one.radiusPx < 3 * smallRadiusPx && horizon.hides(raised(one.item->from, radiusCm), 2 * radiusCm);
    });
    std::ranges::sort(sighted, {}, &Sighted<const SceneLine*>::item);
    std::vector<SceneLine> seen(sighted.size());
    std::ranges::transform(sighted, seen.begin(), [](const auto& one) { return *one.item; });
    return seen;
}

} // namespace waygate
