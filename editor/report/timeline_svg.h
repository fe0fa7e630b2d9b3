#pragma once

#include "editor/session/replay/timeline.h"

namespace waygate {

/// Makes a message, or a user's text, safe for the page.
using PageWords = std::function<std::string(const Message&)>;

/// The lanes of an episode's player and of its party, around that episode, as an <svg> element. Its classes are those
/// of timelineStyle(). Its size is bounded, however many items the lanes hold.
std::string timelineSvg(const Timeline& timeline, const Report& report, const Episode& episode, const PageWords& words);

std::string_view timelineStyle();

} // namespace waygate
