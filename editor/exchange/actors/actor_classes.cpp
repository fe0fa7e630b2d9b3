#include "editor/exchange/actors/actor_classes.h"

#include "editor/base/file_writing.h"
#include "editor/exchange/actors/t3d.h"
#include "runtime/config/suggestions.h"

namespace waygate {
namespace {

const std::vector<UnrealClass>& builtInClasses() {
    static const std::vector<UnrealClass> classes{
        {.name = "BP_UpdateFallingRebornArea_C",
         .role = ActorRole::RebornArea,
         .markerComponent = "LookAtLocation",
         .markerFlag = "ShouldLookAtLocation"},
        {.name = "/Script/Engine.KillZVolume", .role = ActorRole::KillVolume, .boxExtent = {100, 100, 100}},
        {.name = "/Script/Engine.PlayerStart", .role = ActorRole::PlayerStart, .boxExtent = {40, 40, 92}},
    };
    return classes;
}

std::string shortClassName(std::string_view reference) {
    const std::vector<std::string> path = referencePath(reference);
    return path.empty() ? "" : path.back();
}

} // namespace

const UnrealClass* mappingOf(const Project& project, std::string_view className) {
    for (const std::vector<UnrealClass>* classes : {&project.unrealClasses, &builtInClasses()}) {
        for (const UnrealClass& mapping : *classes) {
            const std::string name = asciiLowercase(shortClassName(mapping.name));
            if (name == asciiLowercase(className) || name + "_c" == asciiLowercase(className)) {
                return &mapping;
            }
        }
    }
    return nullptr;
}

std::vector<const UnrealClass*> classesInForce(const Project& project) {
    std::vector<const UnrealClass*> all;
    for (const std::vector<UnrealClass>* classes : {&project.unrealClasses, &builtInClasses()}) {
        for (const UnrealClass& mapping : *classes) {
            if (mappingOf(project, shortClassName(classPathOf(mapping))) == &mapping) {
                all.push_back(&mapping);
            }
        }
    }
    return all;
}

std::string classPathOf(const UnrealClass& mapping) {
    // Unreal's Copy Reference gives Blueprint'/Game/BP_Gate.BP_Gate'.
    std::string path = mapping.name.substr(mapping.name.find('\'') + 1);
    std::erase_if(path, [](char letter) { return letter == '\'' || letter == '"'; });
    const bool isAsset = path.starts_with('/') && !path.starts_with("/Script/");
    if (isAsset && path.find('.') == std::string::npos) {
        const std::string name = shortClassName(path);
        path.resize(path.size() - (path.ends_with("_C") ? 2 : 0));
        path += "." + name;
    }
    return (isAsset || path.starts_with("BP_")) && !path.ends_with("_C") ? path + "_C" : path;
}

std::string tagOf(ObjectKind kind, std::string_view id) {
    constexpr std::size_t digits = 12;
    // The letter keeps Unreal from reading the digest as the number of a name.
    return "Waygate_x" + digestOf(std::string(listKeyOf(kind)).append("/").append(id)).substr(0, digits);
}

} // namespace waygate
