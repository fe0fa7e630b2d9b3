#pragma once

#include "runtime/base/message.h"

namespace waygate {

/// What a person reads for one of our names, such as black_screen or a finding's code. In English it is the name
/// itself, as the files and the JSON have it. A name that is not ours stays as it is.
Message termFor(std::string_view name);

/// The term and, where that is another word, the name in brackets: for those who must find it in a file or the manual.
std::string termWithName(std::string_view name, const Translator& translator);

} // namespace waygate
