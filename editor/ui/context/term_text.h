#pragma once

#include "editor/base/translation.h"
#include "editor/session/model/terms.h"

namespace waygate {

inline QString termText(std::string_view name) {
    return toQString(termFor(name));
}

template <class Enum>
    requires std::is_enum_v<Enum>
QString termText(Enum value) {
    return termText(nameOf(value));
}

inline QString termTextWithName(std::string_view name) {
    return fromUtf8(termWithName(name, qtTranslator()));
}

} // namespace waygate
