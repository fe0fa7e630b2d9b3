#pragma once

#include "editor/project/level_objects.h"

namespace waygate {

/// The project's entries of `unreal_classes`, and then the built-in ones that they do not replace.
std::vector<const UnrealClass*> classesInForce(const Project& project);

/// Null if the class, given without its package, is not among them.
const UnrealClass* mappingOf(const Project& project, std::string_view className);

/// The class as `Begin Actor` must name it. An entry may leave off a Blueprint's "_C".
std::string classPathOf(const UnrealClass& mapping);

/// An actor's tag, by which a paste knows that its label is the id of one of our objects. Unreal renames an actor that
/// is pasted into it, but keeps its tags and its label.
std::string tagOf(ObjectKind kind, std::string_view id);

} // namespace waygate
