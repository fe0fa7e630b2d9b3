#include "editor/base/ascii.h"
#include "editor/base/translation.h"
#include "editor/world/meshes/bounds_tree.h"
#include "editor/world/meshes/file_formats.h"

#include <QRegularExpression>

#include <charconv>
#include <map>
#include <unordered_map>

namespace waygate {
namespace {

// Unreal compares names without case, so all names here are in lower case.

std::string_view withoutDigitsAtTheEnd(std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

/// "rock_00" gives "rock".
std::string_view withoutNumber(std::string_view name) {
    const std::string_view stem = withoutDigitsAtTheEnd(name);
    return stem.size() < name.size() && stem.ends_with('_') ? stem.substr(0, stem.size() - 1) : name;
}

struct DetailName {
    std::string_view stem;
    std::optional<unsigned> level;
};

/// Unreal names a level of detail "rock_lod1", and Maya "lod_1".
DetailName detailOf(std::string_view name) {
    std::string_view stem = withoutDigitsAtTheEnd(name);
    unsigned level = 0;
    if (std::from_chars(name.data() + stem.size(), name.data() + name.size(), level).ec != std::errc()) {
        return {name};
    }
    stem.remove_suffix(stem.ends_with('_') ? 1 : 0);
    if (stem != "lod" && !stem.ends_with("_lod")) {
        return {name};
    }
    return {stem.substr(0, stem.size() - std::min<std::size_t>(4, stem.size())), level};
}

bool isHullName(std::string_view name) {
    return name.starts_with("ucx_") || name.starts_with("ubx_") || name.starts_with("usp_") || name.starts_with("ucp_");
}

std::vector<bool> coarserDetailsOf(const std::vector<MeshObject>& objects, const std::vector<std::string>& names) {
    std::map<std::pair<std::optional<std::uint32_t>, std::string_view>, unsigned> finest;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (const auto [stem, level] = detailOf(names[index]); level) {
            unsigned& known = finest.try_emplace({objects[index].parent, stem}, *level).first->second;
            known = std::min(known, *level);
        }
    }
    std::vector<bool> coarser(objects.size());
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const auto [stem, level] = detailOf(names[index]);
        const std::optional<std::uint32_t> parent = objects[index].parent;
        coarser[index] = (parent && coarser[*parent]) || (level && *level > finest.at({parent, stem}));
    }
    return coarser;
}

/// An object is left out with all that is attached to it.
std::vector<bool> ignoredObjectsOf(GeometryFile& file, const std::vector<std::string>& patterns) {
    std::vector<bool> ignored(file.objects.size());
    for (const std::string& pattern : patterns) {
        // Qt's own wildcards also give a meaning to brackets and slashes, which names may hold.
        const QString plain = QRegularExpression::escape(fromUtf8(pattern)).replace("\\*", ".*").replace("\\?", ".");
        const QRegularExpression wildcard(QRegularExpression::anchoredPattern(plain),
                                          QRegularExpression::CaseInsensitiveOption);
        bool matches = false;
        for (std::size_t index = 0; index < ignored.size(); ++index) {
            if (wildcard.match(fromUtf8(file.objects[index].name)).hasMatch()) {
                ignored[index] = matches = true;
            }
        }
        if (!matches) {
            file.idlePatterns.push_back(pattern);
        }
    }
    for (std::size_t index = 0; index < ignored.size(); ++index) {
        const std::optional<std::uint32_t> parent = file.objects[index].parent;
        ignored[index] = ignored[index] || (parent && ignored[*parent]);
    }
    return ignored;
}

/// The instances that go by one name, and the hulls that name them.
struct Namesakes {
    std::vector<std::size_t> visible;
    std::vector<std::size_t> hulls;
};

/// Where several instances share a name, a hull belongs only to those that it touches.
void giveHullsTheirOwners(GeometryFile& file, const Namesakes& namesakes, MeshCollision collision) {
    std::vector<Bounds> bounds;
    bounds.reserve(namesakes.visible.size());
    for (const std::size_t index : namesakes.visible) {
        bounds.push_back(file.boundsOf(file.instances[index]));
    }
    const BoundsTree owners(bounds);
    for (const std::size_t index : namesakes.hulls) {
        MeshInstance& hull = file.instances[index];
        for (const std::size_t found : owners.touching(bounds.size() == 1 ? bounds[0] : file.boundsOf(hull))) {
            MeshInstance& owner = file.instances[namesakes.visible[found]];
            hull.object = owner.object;
            hull.drawn = false;
            hull.collides = collision == MeshCollision::Hulls;
            owner.collides = !hull.collides;
        }
    }
}

void matchHulls(GeometryFile& file, const std::vector<std::string>& names, MeshCollision collision) {
    if (std::ranges::none_of(names, isHullName)) {
        return;
    }
    std::unordered_map<std::string_view, Namesakes> byName;
    for (std::size_t index = 0; index < file.instances.size(); ++index) {
        const std::uint32_t object = file.instances[index].object;
        file.instances[index].hull = isHullName(names[object]);
        const std::string_view stem = detailOf(names[object]).stem;
        const std::optional<std::uint32_t> parent = file.objects[object].parent;
        if (!file.instances[index].hull) {
            byName[stem.empty() && parent ? names[*parent] : stem].visible.push_back(index);
        }
    }
    for (std::size_t index = 0; index < file.instances.size(); ++index) {
        if (!file.instances[index].hull) {
            continue;
        }
        // A number at the end may be the mesh's own, as in "ucx_rock_12".
        const std::string_view named = std::string_view(names[file.instances[index].object]).substr(4);
        for (const std::string_view owner : {named, withoutNumber(named)}) {
            if (const auto found = byName.find(detailOf(owner).stem); found != byName.end()) {
                found->second.hulls.push_back(index);
                break;
            }
        }
    }
    for (const auto& [name, namesakes] : byName) {
        if (!namesakes.hulls.empty()) {
            giveHullsTheirOwners(file, namesakes, collision);
        }
    }
}

} // namespace

void applyCollisionRules(GeometryFile& file, const Geometry& geometry) {
    std::vector<std::string> names;
    names.reserve(file.objects.size());
    for (const MeshObject& object : file.objects) {
        names.push_back(ascii::lower(object.name));
    }
    const std::vector<bool> coarser = coarserDetailsOf(file.objects, names);
    const std::vector<bool> ignored = ignoredObjectsOf(file, geometry.ignore);
    // A hull that is itself left out must not replace its mesh, while one whose mesh is left out goes with it.
    std::erase_if(file.instances, [&](const MeshInstance& instance) {
        return coarser[instance.object] || (ignored[instance.object] && isHullName(names[instance.object]));
    });
    matchHulls(file, names, geometry.collision);
    std::erase_if(file.instances, [&](const MeshInstance& instance) {
        return ignored[instance.object] || (!instance.drawn && !instance.collides);
    });
}

} // namespace waygate
