#include "editor/ui/theme/colors.h"

#include <QCoreApplication>
#include <QPainter>

namespace waygate {
namespace {

QBrush patterned(Cover cover) {
    constexpr int period = 8;
    QImage tile(period, period, QImage::Format_RGB32);
    tile.fill(coverColor(cover));
    for (int y = 0; y < period; ++y) {
        for (int x = 0; x < period; ++x) {
            const bool inked = cover == Cover::Black     ? (x + y) % period < 3
                               : cover == Cover::Loading ? x < 2
                                                         : x % 4 < 2 && y % 4 < 2 && x / 4 == y / 4;
            if (inked) {
                tile.setPixelColor(x, y, coverColor(cover).darker(cover == Cover::Seamless ? 150 : 122));
            }
        }
    }
    return tile;
}

} // namespace

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

QColor coverColor(Cover cover) {
    constexpr std::array<QRgb, 3> byCover{0x8f74e0, 0x3f8ee8, 0x27b0a4};
    return byCover[static_cast<std::size_t>(cover)];
}

QBrush coverBrush(Cover cover) {
    static const std::array brushes{patterned(Cover::Black), patterned(Cover::Loading), patterned(Cover::Seamless)};
    return brushes[static_cast<std::size_t>(cover)];
}

QString coverName(Cover cover) {
    switch (cover) {
    case Cover::Black: return QCoreApplication::translate("Cover", "Black");
    case Cover::Loading: return QCoreApplication::translate("Cover", "Loading");
    case Cover::Seamless: return QCoreApplication::translate("Cover", "Seamless mask");
    }
    return {};
}

std::optional<Cover> coverOf(MaskPath path) {
    switch (path) {
    case MaskPath::PromotedLoading:
    case MaskPath::UiLoading: return Cover::Loading;
    case MaskPath::BlackScreen: return Cover::Black;
    case MaskPath::SeamlessMask: return Cover::Seamless;
    default: return std::nullopt;
    }
}

QColor severityColor(Severity severity) {
    return severity == Severity::Error ? colors::error : colors::warning;
}

QColor playerColor(std::size_t source) {
    constexpr std::array<QRgb, 6> bySource{0xff9a4d, 0xf07fd0, 0x62d4f5, 0xe3e063, 0xb9a4ff, 0xf2f2f2};
    return bySource[source % bySource.size()];
}

QColor nodeColor(NodeKind kind) {
    constexpr std::array<QRgb, 3> byKind{0x66ccff, 0xd59bff, 0xffd98a};
    return byKind[static_cast<std::size_t>(kind)];
}

QColor kindColor(ObjectKind kind) {
    return rowOf(kind).rgb;
}

QColor axisColor(std::size_t axis) {
    return std::array{QColor(0xf5564e), QColor(0x62d96f), QColor(0x4f9dff)}.at(axis);
}

} // namespace waygate
