#pragma once

#include "editor/document/edits.h"

namespace waygate {

// The project's two small lists of definitions, reasons and reborn rules, under the same names for one table to edit.

/// How many nodes or kill volumes use the row.
std::size_t usesOf(const Project& project, const Reason& reason);
std::size_t usesOf(const Project& project, const RebornRule& rule);

/// A row to add, whose id and name are free.
Reason newRow(const std::vector<Reason>& reasons);
RebornRule newRow(const std::vector<RebornRule>& rules);

inline Status putRows(Document& document, const std::vector<Reason>& reasons) {
    return document.setReasons(reasons);
}
inline Status putRows(Document& document, const std::vector<RebornRule>& rules) {
    return setRebornRules(document, rules);
}

/// Gives the row the name or number of `renamed`. What refers to it follows.
inline Status renameRow(Document& document, const Reason& reason, const Reason& renamed) {
    return renameReason(document, reason.name, renamed.name);
}
inline Status renameRow(Document& document, const RebornRule& rule, const RebornRule& renamed) {
    return renumberRebornRule(document, rule.id, renamed.id);
}

} // namespace waygate
