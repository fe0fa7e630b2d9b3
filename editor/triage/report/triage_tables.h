#pragma once

#include "editor/triage/model/triage.h"

namespace waygate {

/// One of a summary's lists, as the text, the page and the window show it. It refers to the arguments that made it.
struct TriageTable {
    Message title;
    std::vector<Message> columns;
    std::size_t size = 0;
    std::function<std::vector<Message>(std::size_t row)> cells;
};

TriageTable groupTable(const Triage& triage);
TriageTable teleportTable(const Triage& triage);
TriageTable hotSpotTable(const Triage& triage, const Project& project);
TriageTable unreadableTable(const Triage& triage);

/// A user's text as a cell.
Message verbatim(std::string_view text);

} // namespace waygate
