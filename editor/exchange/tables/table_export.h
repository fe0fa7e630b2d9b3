#pragma once

#include "runtime/base/result.h"
#include "runtime/config/project.h"

#include <filesystem>

namespace waygate {

enum class TableFormat { Csv, Json };
constexpr auto enumNames(TableFormat /*tag*/) {
    return std::array{"csv", "json"};
}

/// Each DataTable's bytes by its file's name, such as "nodes.csv". Unreal cannot read JSON with no rows, so the bytes
/// of such a table are empty. What the game will not get just as the project has it goes to `notes`.
std::map<std::string, std::string> tableFiles(const Project& project, TableFormat format,
                                              std::vector<Message>* notes = nullptr);

} // namespace waygate
