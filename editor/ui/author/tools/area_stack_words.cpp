#include "editor/ui/author/tools/area_stack_words.h"

#include "editor/base/translation.h"

#include <QCoreApplication>

namespace waygate {
namespace {

struct AreaStack {
    Q_DECLARE_TR_FUNCTIONS(AreaStack)
};

constexpr std::size_t mostStackLines = 6;

} // namespace

QStringList areaStackLines(const Level& level, const AreasAtPoint& areas) {
    QStringList lines;
    for (const std::size_t index : std::span(areas.stack).first(std::min(areas.stack.size(), mostStackLines))) {
        lines << QStringLiteral("  %1.  %2").arg(lines.size() + 1).arg(fromUtf8(level.rebornAreas[index].id));
    }
    if (areas.stack.size() > mostStackLines) {
        lines << AreaStack::tr("  and %1 more").arg(areas.stack.size() - mostStackLines);
    }
    lines << AreaStack::tr("Interval: %1 ms").arg(areas.intervalMs);
    lines << (areas.lookAt
                  ? AreaStack::tr("LookAt: %1, %2, %3").arg(areas.lookAt->x).arg(areas.lookAt->y).arg(areas.lookAt->z)
                  : AreaStack::tr("LookAt: none, so the facing is kept"));
    if (areas.dependsOnWayIn()) {
        lines << AreaStack::tr("The top depends on the way in: %1 and %2 overlap without nesting.")
                     .arg(fromUtf8(level.rebornAreas[areas.stack.front()].id),
                          fromUtf8(level.rebornAreas[areas.rivals.front()].id));
    }
    return lines;
}

} // namespace waygate
