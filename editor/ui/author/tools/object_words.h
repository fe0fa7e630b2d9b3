#pragma once

#include "editor/checks/ground/area_survey.h"

#include <QStringList>

namespace waygate {

/// A size such as "12.5 × 40 × 3.2 m".
QString metresText(Vec3 sizeM);

/// The areas, top first, and the interval and LookAt that they put in force.
QStringList areaStackLines(const AreaStack& stack, const RebornConstants& constants);

} // namespace waygate
