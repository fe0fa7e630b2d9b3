#include "runtime/base/numbers.h"

#include <array>
#include <charconv>

namespace waygate {
namespace {

template <class Number>
std::optional<Number> parseWhole(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number value{};
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(last - text.size(), last, value);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

} // namespace

std::string formatNumber(double value) {
    std::array<char, 64> digits{};
    const double size = std::abs(value);
    const bool plain = size == 0 || (size >= 1e-6 && size < 1e15);
    // Adding zero turns -0 into 0.
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {digits.data(), written.ptr};
}

std::string formatVector(Vec3 value) {
    return "X=" + formatNumber(value.x) + " Y=" + formatNumber(value.y) + " Z=" + formatNumber(value.z);
}

std::optional<double> parseNumber(std::string_view text) {
    const std::optional<double> value = parseWhole<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    return parseWhole<std::int64_t>(text);
}

} // namespace waygate
