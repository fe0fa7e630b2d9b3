#include "editor/exchange/actors/actor_export.h"

#include "editor/base/folder_writer.h"
#include "editor/exchange/actors/actor_classes.h"
#include "editor/exchange/actors/actor_properties.h"
#include "editor/exchange/actors/unreal_text.h"
#include "editor/project/actor_names.h"
#include "runtime/base/paths.h"

#include <set>

namespace waygate {
namespace {

constexpr std::string_view actorsMark = "// Written by Waygate";

class T3dWriter {
public:
    void line(std::string_view text) { text_.append(3 * open_.size(), ' ').append(text).append("\n"); }

    void begin(const std::string& type, const std::string& attributes = {}) {
        line("Begin " + type + (attributes.empty() ? "" : " ") + attributes);
        open_.push_back(type);
    }

    void end() {
        const std::string type = std::move(open_.back());
        open_.pop_back();
        line("End " + type);
    }

    /// With no class, Unreal gives the values to the component of that name that the actor has already.
    void beginComponent(const std::string& name, Vec3 location, double yawDeg, const std::string& parent = {}) {
        begin("Object", "Name=" + quotedT3d(name));
        if (!parent.empty()) {
            line("AttachParent=" + quotedT3d(parent));
        }
        line("RelativeLocation=" + unrealVectorText(location));
        line("RelativeRotation=" + unrealRotatorText({0, std::remainder(yawDeg, 360), 0}));
        line("RelativeScale3D=" + unrealVectorText({1, 1, 1}));
    }

    /// The vertices of each face turn so that the cross product of its edges points outwards.
    void boxBrush(Vec3 extent) {
        const auto point = [this](const std::string& label, Vec3 at) {
            std::string numbers = unrealVectorText(at);
            std::erase_if(numbers,
                          [](char letter) { return std::string_view("()XYZ=").find(letter) != std::string::npos; });
            line(label + " " + numbers);
        };
        constexpr std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
        begin("Brush", "Name=Model_0");
        begin("PolyList");
        for (std::size_t face = 0; face < 2 * axes.size(); ++face) {
            const Vec3 normal = axes[face / 2] * (face % 2 == 0 ? 1 : -1);
            const Vec3 across = axes[(face / 2 + 1) % axes.size()];
            const Vec3 along = cross(normal, across);
            const auto corner = [&](double first, double second) {
                const Vec3 unit = normal + across * first + along * second;
                return Vec3{unit.x * extent.x, unit.y * extent.y, unit.z * extent.z};
            };
            begin("Polygon");
            point("Origin", corner(-1, -1));
            point("Normal", normal);
            point("TextureU", across);
            point("TextureV", along);
            for (const Vec3 vertex : {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)}) {
                point("Vertex", vertex);
            }
            end();
        }
        end();
        end();
    }

    std::string finish() && {
        while (!open_.empty()) {
            end();
        }
        return std::move(text_);
    }

private:
    std::string text_;
    std::vector<std::string> open_;
};

/// What an actor shows of an object.
struct ActorShape {
    ActorRole role;
    Box box; ///< of no size for a node
    std::optional<Pose> marker;
    int rule = 0;
};

ActorShape shapeOf(const Level& level, const Node& node) {
    const bool showsTarget = node.target && targetLevelOf(level.id, node) == level.id;
    return {*enumNamed<ActorRole>(nameOf(node.kind)),
            {node.position, {}},
            showsTarget ? std::optional(Pose{node.target->position, node.target->yawDeg}) : std::nullopt};
}

ActorShape shapeOf(const Level& /*level*/, const RebornArea& area) {
    return {ActorRole::RebornArea, area.box,
            area.lookAt ? std::optional(Pose{*area.lookAt, area.box.yawDeg}) : std::nullopt};
}

ActorShape shapeOf(const Level& /*level*/, const KillVolume& volume) {
    return {ActorRole::KillVolume, volume.box, std::nullopt, volume.rule};
}

/// The first class of the role that has the rule, and can show the marker or its lack; or else the first of the role.
const UnrealClass* classFor(std::span<const UnrealClass* const> classes, const ActorShape& shape) {
    const auto best = std::ranges::max_element(classes, {}, [&](const UnrealClass* mapping) {
        const bool showsMarker = !mapping->markerComponent.empty();
        return std::tuple(mapping->role == shape.role, mapping->rule == shape.rule,
                          shape.marker ? showsMarker : !showsMarker || !mapping->markerFlag.empty());
    });
    return best != classes.end() && (*best)->role == shape.role ? *best : nullptr;
}

/// Unreal's volumes are brushes, and a Blueprint has a box component.
bool isBrushClass(const UnrealClass& mapping) {
    return classPathOf(mapping).ends_with("Volume");
}

void writeComponents(T3dWriter& out, const UnrealClass& mapping, const ActorShape& shape) {
    const Box& box = shape.box;
    const bool hasBox = box.size != Vec3();
    const bool isBrush = hasBox && isBrushClass(mapping);
    const Vec3 offset = hasBox && !isBrush ? mapping.boxOffset : Vec3();
    const std::string usualName = isBrush ? "BrushComponent0" : hasBox ? "Box" : "DefaultSceneRoot";
    const std::string own = mapping.boxComponent.empty() ? usualName : mapping.boxComponent;
    const std::string root = offset == Vec3() ? own : "DefaultSceneRoot";
    const Vec3 origin = box.center - rotatedByYaw(offset, box.yawDeg);
    if (isBrush) {
        out.boxBrush(box.size * 0.5);
        out.line("Brush=Model'Model_0'");
    }
    out.beginComponent(root, origin, box.yawDeg);
    if (root != own) {
        out.end();
        out.beginComponent(own, offset, 0, root);
    }
    if (hasBox) {
        out.line(isBrush ? "Brush=Model'Model_0'" : "BoxExtent=" + unrealVectorText(box.size * 0.5));
    }
    out.end();
    out.line("RootComponent=" + quotedT3d(root));
    if (!mapping.markerComponent.empty()) {
        const Pose marker = shape.marker.value_or(Pose{box.center, box.yawDeg});
        out.beginComponent(mapping.markerComponent, rotatedByYaw(marker.position - origin, -box.yawDeg),
                           marker.yawDeg - box.yawDeg, root);
        out.end();
    }
}

/// Writes the actors of one level.
class LevelActors {
public:
    LevelActors(const Project& project, const Level& level)
        : project_(project), level_(level), classes_(classesInForce(project)) {
        out_.begin("Map");
        out_.line(actorsMark);
        out_.begin("Level");
    }

    template <class Object>
    void add(const std::vector<Object>& objects, const std::function<bool(const ObjectKey&)>& wanted) {
        const ObjectKind kind = kindOf(Object());
        const ActorProperties properties(project_, extraOwnerOf(Object()));
        for (const Object& object : objects) {
            if (wanted && !wanted({level_.id, kind, object.id})) {
                continue;
            }
            const ActorShape shape = shapeOf(level_, object);
            if (const UnrealClass* mapping = classFor(classes_, shape)) {
                beginActor(*mapping, shape, tagOf(kind, object.id), withoutSublevel(object.unrealName));
                out_.line("ActorLabel=" + quotedT3d(object.id));
                std::ranges::for_each(properties.linesOf(&object), [this](const auto& line) { out_.line(line); });
                writeComponents(out_, *mapping, shape);
                out_.end();
                ++result_.count;
            } else {
                ++leftOut_[shape.role];
            }
        }
    }

    ExportedActors finish() && {
        for (const auto& [role, count] : leftOut_) {
            note(Text("t3d.no_class", "Left out of {level}: {count}, since no entry of unreal_classes in waygate.yaml "
                                      "has \"becomes: {role}\".")
                     .with("level", level_.id)
                     .with("count", count)
                     .with("role", nameOf(role)));
        }
        result_.isWhole = leftOut_.empty();
        result_.text = result_.count == 0 ? "" : std::move(out_).finish();
        return std::move(result_);
    }

private:
    void note(const Message& message) {
        if (std::ranges::find(result_.notes, message) == result_.notes.end()) {
            result_.notes.push_back(message);
        }
    }

    void beginActor(const UnrealClass& mapping, const ActorShape& shape, const std::string& tag,
                    const std::string& actorName) {
        const std::string path = classPathOf(mapping);
        if (!path.starts_with('/')) {
            note(Text("t3d.no_package", "Unreal finds {class} only while it is loaded. Under unreal_classes, give the "
                                        "class with its path.")
                     .with("class", path));
        }
        if (shape.marker && mapping.markerComponent.empty()) {
            note(Text("t3d.cannot_mark", "{class} has no marker_component, so its actors show no target or LookAt.")
                     .with("class", path));
        }
        // The actor keeps its name if Unreal allows that name, and no actor of another sublevel has taken it.
        const bool keepsName = !actorName.empty() && std::ranges::none_of(actorName, [](unsigned char letter) {
            return letter < 0x80 && std::isalnum(letter) == 0 && letter != '_' && letter != '-';
        }) && names_.insert(actorName).second;
        out_.begin("Actor", "Class=" + path + " Name=" + (keepsName ? actorName : freeName(tag)));
        out_.line("Tags(0)=" + quotedT3d(tag));
        if (!mapping.markerFlag.empty()) {
            out_.line(mapping.markerFlag + (shape.marker ? "=True" : "=False"));
        }
    }

    std::string freeName(std::string name) {
        while (!names_.insert(name).second) {
            name += 'x';
        }
        return name;
    }

    const Project& project_;
    const Level& level_;
    std::vector<const UnrealClass*> classes_;
    T3dWriter out_;
    std::set<std::string> names_;
    std::map<ActorRole, std::size_t> leftOut_;
    ExportedActors result_;
};

} // namespace

const OutputKind actorsOutput{Text("output.actors", "a file of actors"), [](std::string_view head) {
                                  constexpr std::size_t twoLines = 48;
                                  return head.substr(0, twoLines).find(actorsMark) != std::string_view::npos;
                              }};

ExportedActors actorsOf(const Project& project, const Level& level,
                        const std::function<bool(const ObjectKey&)>& wanted) {
    LevelActors actors(project, level);
    actors.add(level.nodes, wanted);
    actors.add(level.rebornAreas, wanted);
    actors.add(level.killVolumes, wanted);
    return std::move(actors).finish();
}

Status checkActorFolder(const Project& project, const std::filesystem::path& folder, const OutputGuard& guard) {
    for (const Level& level : project.levels) {
        if (Status free = guard.check(folder / pathFromUtf8(level.id + ".t3d"), actorsOutput); !free) {
            return free;
        }
    }
    return Done{};
}

Result<ExportedActors> exportActors(const Project& project, const std::filesystem::path& folder,
                                    const OutputGuard& guard) {
    const Result<FolderWriter> writer = FolderWriter::lock(folder);
    if (const Status free = writer ? checkActorFolder(project, folder, guard) : writer.error(); !free) {
        return free.error();
    }
    ExportedActors all;
    std::vector<FileWrite> writes;
    for (const Level& level : project.levels) {
        ExportedActors actors = actorsOf(project, level);
        all.count += actors.count;
        all.isWhole = all.isWhole && actors.isWhole;
        std::ranges::copy_if(actors.notes, std::back_inserter(all.notes), [&](const Message& note) {
            return std::ranges::find(all.notes, note) == all.notes.end();
        });
        const std::string name = level.id + ".t3d";
        if (actors.count > 0) {
            writes.push_back({name, std::move(actors.text)});
        } else if (std::error_code ignored; std::filesystem::exists(folder / pathFromUtf8(name), ignored)) {
            writes.push_back({name, std::nullopt}); // the actors of an earlier export must not stay behind
        }
    }
    const Status written = writes.empty() ? Done{} : writer->write(writes);
    return written ? Result<ExportedActors>(all) : written.error();
}

} // namespace waygate
