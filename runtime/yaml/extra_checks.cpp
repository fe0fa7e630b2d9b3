#include "runtime/yaml/extra_checks.h"

#include "runtime/fields/extra_values.h"

namespace waygate {

Status checkExtraValues(const LoadedProject& loaded) {
    Status status = Done{};
    forEachExtraFault(loaded.project,
                      [&](const Level& level, const auto& object, const std::string& key, const Message& fault) {
                          if (status) {
                              // A level's list is named as its objects are, in the plural.
                              const std::string list = std::string(nameOf(extraOwnerOf(object))) + "s.";
                              status = loaded.source(levelFileName(level.id))
                                           .errorAt(list + object.id + "." + std::string(extraKey) + "." + key, fault);
                          }
                      });
    return status;
}

} // namespace waygate
