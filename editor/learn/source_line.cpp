#include "editor/learn/source_line.h"

#include "editor/base/ascii.h"
#include "editor/logs/scan/message_parts.h"

#include <algorithm>

namespace waygate {
namespace {

/// Spares nearly all lines of a large client the making of their example.
bool beginAlike(std::string_view one, std::string_view other) {
    one = ascii::trimmed(one);
    other = ascii::trimmed(other);
    return one.starts_with(other) || other.starts_with(one);
}

} // namespace

std::string SourceLine::example() const {
    std::string text(ascii::withoutLeadingBlanks(pieces.front()));
    for (std::size_t index = 1; index < pieces.size(); ++index) {
        text.append("0").append(pieces[index]);
    }
    text.append(fields.empty() ? "" : " ");
    for (const SourceSlot& field : fields) {
        text.append("[").append(field.key).append(": ").append(field.fixed.value_or("0")).append("]");
    }
    return text;
}

bool SourceLine::matches(const LogPattern& pattern) const {
    std::vector<NamedText> captures;
    return beginAlike(pieces.front(), pattern.beginning) && matchPattern(pattern, example(), captures);
}

bool SourceLine::canPrint(const LogPattern& pattern) const {
    if (!beginAlike(pieces.front(), pattern.beginning)) {
        return false;
    }
    if (matches(pattern)) {
        return true;
    }
    // The values are read out of the pattern's beginning, and the line is tried again with them.
    SourceLine filled{.pieces = {std::string(ascii::withoutLeadingBlanks(pieces.front()))}, .fields = fields};
    std::string& text = filled.pieces.front();
    for (std::size_t index = 1; index < pieces.size(); ++index) {
        const std::string_view rest =
            pattern.beginning.starts_with(text) ? std::string_view(pattern.beginning).substr(text.size()) : "";
        const std::size_t end = pieces[index].empty() ? std::string_view::npos : rest.find(pieces[index]);
        // Any words could be a value, so with no literal text after them only a name or a number is taken for one.
        const bool plausible =
            end != std::string_view::npos || (!text.empty() && std::ranges::all_of(rest, ascii::isWord));
        text.append(plausible && !rest.empty() ? rest.substr(0, end) : "0").append(pieces[index]);
    }
    return filled.matches(pattern);
}

} // namespace waygate
