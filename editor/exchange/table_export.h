#pragma once

#include "runtime/base/result.h"
#include "runtime/config/project.h"

#include <filesystem>

namespace waygate {

enum class TableFormat { Csv, Json };
constexpr auto enumNames(TableFormat /*tag*/) {
    return std::array{"csv", "json"};
}

/// Each DataTable's bytes by its file's name, such as "nodes.csv".
std::map<std::string, std::string> tableFiles(const Project& project, TableFormat format);

} // namespace waygate
