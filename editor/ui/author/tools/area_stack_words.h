#pragma once

#include "editor/checks/area_survey.h"

#include <QStringList>

namespace waygate {

/// The areas, top first, and the interval and LookAt that they put in force.
QStringList areaStackLines(const Level& level, const AreasAtPoint& areas);

} // namespace waygate
