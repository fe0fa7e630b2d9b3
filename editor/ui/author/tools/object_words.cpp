#include "editor/ui/author/tools/object_words.h"

#include "editor/base/translation.h"

#include <QCoreApplication>

namespace waygate {
namespace {

struct ObjectWords {
    Q_DECLARE_TR_FUNCTIONS(ObjectWords)
};

} // namespace

QString metresText(Vec3 sizeM) {
    const auto figures = [](double metres) {
        return QString::number(metres, 'f', metres >= 100 ? 0 : metres >= 1 ? 1 : 3);
    };
    return ObjectWords::tr("%1 × %2 × %3 m").arg(figures(sizeM.x), figures(sizeM.y), figures(sizeM.z));
}

QStringList areaStackLines(const AreaStack& stack, const RebornConstants& constants) {
    constexpr qsizetype mostListed = 6;
    QStringList lines;
    for (auto area = stack.areas().rbegin(); area != stack.areas().rend() && lines.size() < mostListed; ++area) {
        lines << QStringLiteral("  %1.  %2").arg(lines.size() + 1).arg(fromUtf8((*area)->id));
    }
    if (std::ssize(stack.areas()) > mostListed) {
        lines << ObjectWords::tr("  and %1 more").arg(std::ssize(stack.areas()) - mostListed);
    }
    lines << ObjectWords::tr("Interval: %1 ms").arg(stack.intervalMs(constants));
    const std::optional<Vec3> lookAt = stack.lookAt();
    lines << (lookAt ? ObjectWords::tr("LookAt: %1, %2, %3").arg(lookAt->x).arg(lookAt->y).arg(lookAt->z)
                     : ObjectWords::tr("LookAt: none, so the facing is kept"));
    if (const RebornArea* rival = rivalOfTop(stack)) {
        lines << ObjectWords::tr("%1 and %2 partly overlap, so the one that is entered last is on top.")
                     .arg(fromUtf8(stack.top()->id), fromUtf8(rival->id));
    }
    return lines;
}

} // namespace waygate
