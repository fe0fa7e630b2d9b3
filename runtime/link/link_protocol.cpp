#include "runtime/link/link_protocol.h"

namespace waygate {

std::size_t LineSplitter::feed(std::string_view bytes, const std::function<void(std::string_view line)>& onLine) {
    std::size_t skipped = 0;
    while (!bytes.empty()) {
        const std::size_t end = bytes.find('\n');
        std::string_view line = bytes.substr(0, end);
        if (!tooLong_ && partial_.size() + line.size() > longestLinkLineBytes) {
            tooLong_ = true;
            ++skipped;
        }
        if (!tooLong_ && (end == std::string_view::npos || !partial_.empty())) {
            line = partial_.append(line);
        }
        if (end == std::string_view::npos) {
            break;
        }
        if (!tooLong_ && line.find_first_not_of(" \t\r") != std::string_view::npos) {
            onLine(line);
        }
        partial_.clear();
        tooLong_ = false;
        bytes.remove_prefix(end + 1);
    }
    return skipped;
}

} // namespace waygate
