#pragma once

#include "runtime/events/event.h"

#include <map>

namespace waygate {

enum class Privacy { Redacted, Raw };

/// The value of a field that an event declares, as it may be shown.
std::string safeValue(Field field, std::string_view value);

/// Takes the secrets out of events before they are analysed, so that no report or trace can hold one.
class Redactor {
public:
    void redact(Event& event);

    /// A player who is named by an account or an address gets a number instead, and the same one each time.
    std::string player(std::string_view name);

private:
    std::map<std::string, std::size_t, std::less<>> numbers_;
};

void redact(Recording& recording);

} // namespace waygate
