#pragma once

#include "editor/project/level_objects.h"
#include "editor/session/model/episode.h"
#include "editor/session/model/finding.h"

#include <QBrush>
#include <QColor>

namespace waygate {

namespace colors {
inline constexpr QColor window{0x15, 0x17, 0x1c};
inline constexpr QColor field{0x17, 0x1a, 0x1f};
inline constexpr QColor panel{0x1f, 0x23, 0x2a};
inline constexpr QColor raised{0x2b, 0x30, 0x3a};
inline constexpr QColor border{0x38, 0x3e, 0x4b};
inline constexpr QColor text{0xe2, 0xe6, 0xec};
inline constexpr QColor muted{0x9a, 0xa3, 0xb2};
inline constexpr QColor faint{0x66, 0x6f, 0x7f};
inline constexpr QColor accent{0x5a, 0x9b, 0xff};
inline constexpr QColor selection{0x2a, 0x41, 0x68};
inline constexpr QColor good{0x56, 0xd3, 0x8a};
inline constexpr QColor warning{0xf2, 0xb4, 0x4b};
inline constexpr QColor error{0xff, 0x6b, 0x66};

// In the viewport.
inline constexpr QColor selected{0xff, 0xc2, 0x3d};
inline constexpr QColor water{0x1f, 0x6a, 0x92};
} // namespace colors

QColor withAlpha(QColor color, int alpha);

/// Each cover has one colour and one pattern wherever it appears: black is striped, Loading is barred like a
/// progress bar, and the seamless mask is dotted.
QColor coverColor(Cover cover);
QBrush coverBrush(Cover cover);
QString coverName(Cover cover);
/// The cover that a mask path shows, if any.
std::optional<Cover> coverOf(MaskPath path);

QColor severityColor(Severity severity);
QColor playerColor(std::size_t source);
QColor nodeColor(NodeKind kind);
QColor kindColor(ObjectKind kind);

/// Red, green and blue for X, Y and Z, as in Unreal.
QColor axisColor(std::size_t axis);

} // namespace waygate
