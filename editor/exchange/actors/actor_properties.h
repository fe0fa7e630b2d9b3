#pragma once

#include "editor/exchange/actors/t3d.h"
#include "runtime/fields/extra_values.h"

namespace waygate {

/// The extra fields of one kind of object, as properties of its actors.
class ActorProperties {
public:
    ActorProperties(const Project& project, ExtraOwner owner);

    /// One `Name=value` for each field.
    [[nodiscard]] std::vector<std::string> linesOf(const void* object) const;

    /// A property that cannot be read leaves its field as it is, and gives a note.
    void read(const T3dObject& actor, void* object, std::vector<Message>& notes) const;

private:
    std::vector<std::pair<ExtraField, ConfigField>> fields_;
};

} // namespace waygate
