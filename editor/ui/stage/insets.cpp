#include "editor/ui/stage/insets.h"

#include "editor/base/translation.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/icons.h"
#include "editor/viewport/overlay_painting.h"

#include <QCoreApplication>
#include <QPainter>

#include <bit>

namespace waygate {
namespace {

struct Insets {
    Q_DECLARE_TR_FUNCTIONS(Insets)
};

constexpr double captionPx = 20;

void paintFrame(QPainter& painter, const QRectF& picture, double captionHeight) {
    painter.setPen(QPen(colors::border, 1));
    painter.setBrush(withAlpha(colors::window, 235));
    painter.drawRoundedRect(picture.adjusted(-2.5, -2.5, 2.5, captionHeight + 0.5), 5, 5);
}

void paintCaption(QPainter& painter, const QRectF& line, const QIcon& icon, const QString& text, const QColor& color) {
    icon.paint(&painter, QRectF(line.left() + 3, line.top() + 3, 14, 14).toRect());
    const QRectF room = line.adjusted(icon.isNull() ? 3 : 22, 0, 0, 0);
    painter.setPen(color);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room.width())));
}

/// Seq3 is the arrival, so it plays in the world.
bool showsTransitionLevel(const PlayerState& state) {
    return state.inTransitionLevel && state.sequence != Sequence::Seq3;
}

void paintSequence(QPainter& painter, const QRectF& screen, const PlayerState& state) {
    if (showsTransitionLevel(state)) {
        QLinearGradient sky(screen.topLeft(), screen.bottomLeft());
        sky.setColorAt(0, QColor(0x2b2150));
        sky.setColorAt(1, QColor(0xa2588a));
        painter.fillRect(screen, sky);
        painter.setPen(Qt::white);
        painter.drawText(screen, Qt::AlignCenter, Insets::tr("Transition level"));
    }
    if (state.sequence) {
        const double barPx = std::round(screen.height() * 0.13);
        painter.fillRect(QRectF(screen.topLeft(), QSizeF(screen.width(), barPx)), Qt::black);
        painter.fillRect(QRectF(screen.bottomLeft(), QSizeF(screen.width(), -barPx)), Qt::black);
    }
}

void paintLoading(QPainter& painter, const QRectF& screen, std::optional<int> percent) {
    const QColor color = coverColor(Cover::Loading);
    painter.fillRect(screen, color.darker(380));
    const QRectF bar(screen.left() + screen.width() * 0.14, screen.center().y() + 10, screen.width() * 0.72, 7);
    painter.fillRect(bar, color.darker(240));
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * percent.value_or(0) / 100, bar.height())),
                     coverBrush(Cover::Loading));
    painter.setPen(Qt::white);
    painter.drawText(screen.translated(0, -8), Qt::AlignCenter,
                     percent ? Insets::tr("Loading %1%").arg(*percent) : coverName(Cover::Loading));
}

/// Topmost first.
std::vector<std::pair<QIcon, QString>> layersOf(const PlayerState& state) {
    std::vector<std::pair<QIcon, QString>> layers;
    QStringList owners;
    for (const BlackHold& hold : state.black) {
        owners << fromUtf8(hold.owner);
    }
    owners.removeAll(QString());
    for (const Cover cover : state.covers()) {
        const bool owned = cover == Cover::Black && !owners.isEmpty();
        layers.emplace_back(coverIcon(cover),
                            owned ? Insets::tr("Black, held by %1").arg(owners.join(", ")) : coverName(cover));
    }
    if (state.sequence) {
        layers.emplace_back(themeIcon("sequence", colors::muted),
                            Insets::tr("Seq%1 is playing").arg(static_cast<int>(*state.sequence) + 1));
    }
    return layers;
}

QString activityOf(const PlayerState& state) {
    QStringList lines;
    if (state.teleporting) {
        lines << (state.flow && state.phase != Phase::Idle
                      ? Insets::tr("Teleporting by the %1 flow: %2").arg(termText(*state.flow), termText(state.phase))
                      : Insets::tr("Teleporting"));
        if (state.probe && state.phase == Phase::Probing) {
            lines << Insets::tr("%1 of 9 rays find ground").arg(std::popcount(state.probe->hits));
        }
    }
    if (state.beingReborn) {
        lines << Insets::tr("Being reborn from a fall");
    }
    if (!state.travellingTo.empty()) {
        lines << Insets::tr("Travelling to %1").arg(fromUtf8(state.travellingTo).left(80));
    }
    if (state.loadDone) {
        lines << Insets::tr("LoadDone is unanswered after send %1").arg(state.loadDone->attempts);
    }
    if (state.disconnected) {
        lines << Insets::tr("Disconnected");
    }
    return lines.join('\n');
}

} // namespace

bool hidesWorld(const PlayerState& state) {
    return state.loading || showsTransitionLevel(state) || state.betweenWorlds || state.blackOpacity() >= 1;
}

void paintPlayerScreen(QPainter& painter, const QRectF& screen, const PlayerState& state, const QImage& world,
                       const QString& playerName) {
    const auto layers = layersOf(state);
    paintFrame(painter, screen, captionPx * static_cast<double>(1 + layers.size()));
    painter.fillRect(screen, colors::raised);
    painter.drawImage(screen, world);
    paintSequence(painter, screen, state);
    if (state.seamlessMask) {
        painter.setOpacity(0.9);
        painter.fillRect(screen, coverBrush(Cover::Seamless));
        painter.setOpacity(1);
    }
    if (state.loading) {
        paintLoading(painter, screen, state.loadingPercent);
    }
    painter.fillRect(screen, QColor(0, 0, 0, qRound(255 * state.blackOpacity())));

    QRectF line(screen.bottomLeft(), QSizeF(screen.width(), captionPx));
    paintCaption(painter, line, themeIcon("eye", colors::muted), Insets::tr("%1's screen").arg(playerName),
                 colors::muted);
    for (const auto& [icon, text] : layers) {
        line.translate(0, captionPx);
        paintCaption(painter, line, icon, text, colors::text);
    }
}

void paintCellMap(QPainter& painter, const QRectF& map, const PlayerState& state, const QColor& playerColor) {
    if (state.cells.empty() || !state.pose) {
        return;
    }
    const auto areaOf = [](const CellState& cell) {
        return QRectF(static_cast<double>(cell.x) * cell.sizeCm, static_cast<double>(cell.y) * cell.sizeCm, cell.sizeCm,
                      cell.sizeCm);
    };
    QRectF extent;
    for (const CellState& cell : state.cells) {
        extent |= areaOf(cell);
    }
    if (extent.isEmpty()) {
        return;
    }
    const double pixelsPerCm = (map.width() - 6) / std::max(extent.width(), extent.height());
    QTransform toMap = QTransform::fromTranslate(map.center().x(), map.center().y());
    toMap.scale(pixelsPerCm, pixelsPerCm).translate(-extent.center().x(), -extent.center().y());
    paintFrame(painter, map, captionPx);
    for (const CellState& cell : state.cells) {
        painter.setPen(cell.loaded ? QPen(Qt::NoPen) : QPen(colors::warning, 1));
        painter.setBrush(cell.loaded ? QBrush(colors::good.darker(230)) : QBrush(Qt::NoBrush));
        painter.drawRect(toMap.mapRect(areaOf(cell)).adjusted(1, 1, -1, -1));
    }
    if (const QPointF player = toMap.map(QPointF(state.pose->position.x, state.pose->position.y));
        map.contains(player)) {
        painter.setPen(QPen(colors::window, 1.5));
        painter.setBrush(playerColor);
        painter.drawEllipse(player, 4, 4);
    }
    const auto loaded = std::ranges::count(state.cells, true, &CellState::loaded);
    paintCaption(painter, {map.bottomLeft(), QSizeF(map.width(), captionPx)}, {},
                 Insets::tr("Cells %1/%2").arg(loaded).arg(state.cells.size()),
                 loaded == std::ssize(state.cells) ? colors::muted : colors::warning);
}

void paintStatus(QPainter& painter, const Projection& view, const PlayerState& state) {
    const Projection leftPart{view.camera,
                              {std::min(view.size.width() * 0.68, view.size.width() - 165), view.size.height()}};
    QPointF corner(10, 8);
    if (const QString activity = activityOf(state); !activity.isEmpty()) {
        corner.setY(
            paintCard(painter, leftPart, corner, Qt::AlignLeft | Qt::AlignTop, activity, colors::accent).bottom() + 6);
    }
    if (!state.areaStack.empty()) {
        QStringList lines{Insets::tr("Areas, top first")};
        std::for_each(state.areaStack.rbegin(), state.areaStack.rend(),
                      [&](const std::string& id) { lines << fromUtf8(id); });
        paintCard(painter, leftPart, corner, Qt::AlignLeft | Qt::AlignTop, lines.mid(0, 7).join('\n'),
                  kindColor(ObjectKind::RebornArea));
    }
}

} // namespace waygate
