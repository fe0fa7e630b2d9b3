#pragma once

#include "runtime/fields/field_table.h"

namespace waygate {

/// A row of reasons.yaml. What it leaves out comes from the default reason of the same name.
struct ReasonRow {
    std::optional<int> id;
    std::string name;
    std::optional<TeleportType> type;
    std::optional<bool> asksForBlack;
    bool removed = false; ///< takes the default reason of this name away
};

struct ReasonRows {
    std::vector<ReasonRow> rows;
};

template <>
const Schema& schemaOf<ReasonRow>();
template <>
const Schema& schemaOf<ReasonRows>();

/// The defaults that remain, in their own order, and then the added reasons.
std::vector<Reason> reasonsFrom(const ReasonRows& file);

std::optional<Reason> reasonNamed(const std::vector<Reason>& reasons, const std::string& name);
Reason reasonFrom(const ReasonRow& row);

} // namespace waygate
