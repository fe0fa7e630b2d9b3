#include "runtime/base/message.h"

#include "runtime/base/numbers.h"

#include <algorithm>

namespace waygate {

Message Message::with(std::string_view name, std::string_view value) const {
    Message extended(text_);
    extended.arguments_.reserve(arguments_.size() + 1);
    extended.arguments_.assign(arguments_.begin(), arguments_.end());
    extended.arguments_.push_back({std::string(name), std::string(value), {}});
    return extended;
}

Message Message::with(std::string_view name, double value) const {
    return with(name, formatNumber(value));
}

Message Message::with(std::string_view name, Vec3 value) const {
    const auto toMillimetre = [](double cm) { return formatNumber(std::round(cm * 10) / 10); };
    return with(name, "(" + toMillimetre(value.x) + ", " + toMillimetre(value.y) + ", " + toMillimetre(value.z) + ")");
}

Message Message::with(std::string_view name, const Message& value) const {
    Message extended = with(name, std::string_view());
    extended.arguments_.back().nested.push_back(value);
    return extended;
}

std::string Message::words(const Translator& translator) const {
    const std::string pattern = translator && !empty() ? translator(text_) : text_.english;
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const std::size_t close = pattern[at] == '{' ? pattern.find('}', at) : std::string::npos;
        const auto argument =
            close == std::string::npos
                ? arguments_.end()
                : std::ranges::find(arguments_, pattern.substr(at + 1, close - at - 1), &Argument::name);
        if (argument == arguments_.end()) {
            result += pattern[at];
        } else {
            result += argument->nested.empty() ? argument->literal : argument->nested.front().words(translator);
            at = close;
        }
    }
    return result;
}

bool Message::operator==(const Message& other) const {
    return id() == other.id() && arguments_ == other.arguments_;
}

} // namespace waygate
