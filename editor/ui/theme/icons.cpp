#include "editor/ui/theme/icons.h"

#include "runtime/base/assertion.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

namespace waygate {
namespace {

/// Draws an icon at the size that is asked for, and remembers the result.
class DrawnIcon : public QIconEngine {
public:
    using Drawing = std::function<void(QPainter&, const QRectF&)>;

    DrawnIcon(QString cacheKey, Drawing drawing) : cacheKey_(std::move(cacheKey)), drawing_(std::move(drawing)) {}

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const bool disabled = mode == QIcon::Disabled;
        const QString key =
            QStringLiteral("%1/%2x%3/%4").arg(cacheKey_).arg(size.width()).arg(size.height()).arg(disabled);
        QPixmap picture;
        if (!size.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setOpacity(disabled ? 0.3 : 1);
            QRectF square(QPointF(), QSizeF(1, 1).scaled(size, Qt::KeepAspectRatio));
            square.moveCenter(QRectF(picture.rect()).center());
            drawing_(painter, square);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    [[nodiscard]] QIconEngine* clone() const override { return new DrawnIcon(cacheKey_, drawing_); }

private:
    QString cacheKey_;
    Drawing drawing_;
};

/// With no colour, the picture keeps its own.
QIcon pictureIcon(const QString& path, const QColor& color = {}) {
    static QHash<QString, QIcon> made;
    const QString key = path + color.name();
    if (!made.contains(key)) {
        WAYGATE_ASSERT(QFile::exists(path));
        made[key] = QIcon(new DrawnIcon(key, [path, color](QPainter& painter, const QRectF& rect) {
            QImage picture = QImage(path)
                                 .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                                 .scaled(rect.size().toSize(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
            if (color.isValid()) {
                QPainter tint(&picture);
                tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
                tint.fillRect(picture.rect(), color.rgb());
            }
            painter.drawImage(rect.topLeft().toPoint(), picture);
        }));
    }
    return made[key];
}

} // namespace

QIcon themeIcon(const QString& name, const QColor& color) {
    return pictureIcon(":/icons/" + name + ".png", color);
}

QIcon applicationIcon() {
    return pictureIcon(":/theme/waygate.png");
}

QIcon severityIcon(Severity severity) {
    return themeIcon(severity == Severity::Error ? "error" : "warning", severityColor(severity));
}

QIcon nodeIcon(NodeKind kind) {
    return themeIcon(std::array{"node", "dungeon", "exit"}[static_cast<std::size_t>(kind)], nodeColor(kind));
}

QIcon kindIcon(ObjectKind kind) {
    return themeIcon(rowOf(kind).icon, kindColor(kind));
}

QIcon objectIcon(const LevelObject& object) {
    if (const auto* node = std::get_if<Node>(&object)) {
        return nodeIcon(node->kind);
    }
    const auto* geometry = std::get_if<Geometry>(&object);
    return geometry != nullptr && !geometry->box ? themeIcon("mesh", colors::muted) : kindIcon(kindOf(object));
}

QIcon objectIcon(const Project& project, const ObjectKey& key) {
    const std::optional<LevelObject> object = findObject(project, key);
    return object ? objectIcon(*object) : kindIcon(key.kind);
}

QIcon episodeIcon(Mover kind, const QColor& color) {
    return themeIcon(
        std::array{"teleport", "reborn", "blink", "move", "travel", "live"}[static_cast<std::size_t>(kind)], color);
}

QIcon coverIcon(Cover cover) {
    return QIcon(new DrawnIcon(coverColor(cover).name(), [cover](QPainter& painter, const QRectF& rect) {
        painter.translate(rect.topLeft());
        painter.scale(rect.width() / 16, rect.height() / 16);
        painter.setPen(Qt::NoPen);
        painter.setBrush(coverBrush(cover));
        painter.drawRoundedRect(QRectF(1, 3, 14, 10), 2, 2);
    }));
}

QIcon maskPathIcon(MaskPath path) {
    const std::optional<Cover> cover = coverOf(path);
    return cover ? coverIcon(*cover) : themeIcon(path == MaskPath::Unknown ? "help" : "area", colors::muted);
}

} // namespace waygate
