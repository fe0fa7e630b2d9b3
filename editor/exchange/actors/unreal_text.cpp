#include "editor/exchange/actors/unreal_text.h"

#include "runtime/base/numbers.h"
#include "runtime/config/suggestions.h"

#include <array>
#include <charconv>

namespace waygate {
namespace {

/// Beyond the longest line that a log has.
constexpr std::size_t mostSearchedBytes = 1U << 20U;

std::string sixDecimals(double value) {
    std::array<char, 400> digits{};
    const double rounded = std::abs(value) < 5e-7 ? 0 : value;
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), rounded, std::chars_format::fixed, 6).ptr};
}

void skipAny(std::string_view& text, std::string_view letters) {
    text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
}

std::optional<double> takeNumber(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("+-.0123456789eE"));
    // A log's sentence may end just after the number.
    const std::optional<double> number =
        parseNumber(digits.ends_with('.') ? digits.substr(0, digits.size() - 1) : digits);
    text.remove_prefix(number ? digits.size() : 0);
    return number;
}

std::vector<double> takeNumbers(std::string_view& text) {
    std::vector<double> numbers;
    skipAny(text, " \t");
    while (const std::optional<double> number = takeNumber(text)) {
        numbers.push_back(*number);
        skipAny(text, " \t,");
    }
    return numbers;
}

/// The first run of `name=number` with these names, in this order. `text` is in lower case.
std::optional<std::vector<double>> findMembers(std::string_view text, std::initializer_list<std::string_view> names) {
    for (std::size_t at = text.find(*names.begin()); at != text.npos; at = text.find(*names.begin(), at + 1)) {
        if (at > 0 && text[at - 1] >= 'a' && text[at - 1] <= 'z') {
            continue;
        }
        std::string_view rest = text.substr(at);
        std::vector<double> numbers;
        for (const std::string_view name : names) {
            if (!rest.starts_with(name)) {
                break;
            }
            rest.remove_prefix(name.size());
            skipAny(rest, " \"");
            const bool assigns = rest.starts_with('=') || rest.starts_with(':');
            skipAny(rest, "=: ");
            const std::optional<double> number = assigns ? takeNumber(rest) : std::nullopt;
            if (!number) {
                break;
            }
            numbers.push_back(*number);
            skipAny(rest, " \t\r\n,\"");
        }
        if (numbers.size() == names.size()) {
            return numbers;
        }
    }
    return std::nullopt;
}

} // namespace

std::string unrealVectorText(Vec3 vector) {
    return "(X=" + sixDecimals(vector.x) + ",Y=" + sixDecimals(vector.y) + ",Z=" + sixDecimals(vector.z) + ")";
}

std::string unrealRotatorText(Rotator rotator) {
    return "(Pitch=" + sixDecimals(rotator.pitchDeg) + ",Yaw=" + sixDecimals(rotator.yawDeg) +
           ",Roll=" + sixDecimals(rotator.rollDeg) + ")";
}

std::string bugItGoText(Vec3 position, Rotator rotator) {
    std::string text = "BugItGo";
    for (const double number :
         {position.x, position.y, position.z, rotator.pitchDeg, rotator.yawDeg, rotator.rollDeg}) {
        text += " " + sixDecimals(number);
    }
    return text;
}

PastedPlace parsePlace(std::string_view text) {
    const std::string lower = asciiLowercase(withoutSpaceAround(text.substr(0, mostSearchedBytes)));
    PastedPlace place;
    constexpr std::string_view command = "bugitgo ";
    if (const std::size_t at = lower.rfind(command); at != std::string::npos) {
        std::string_view rest = std::string_view(lower).substr(at + command.size());
        if (const std::vector<double> numbers = takeNumbers(rest); numbers.size() >= 3) {
            place.position = {numbers[0], numbers[1], numbers[2]};
            place.rotator =
                numbers.size() >= 6 ? std::optional(Rotator{numbers[3], numbers[4], numbers[5]}) : std::nullopt;
            return place;
        }
    }
    if (const auto axes = findMembers(lower, {"x", "y", "z"})) {
        place.position = {(*axes)[0], (*axes)[1], (*axes)[2]};
    }
    auto angles = findMembers(lower, {"pitch", "yaw", "roll"});
    if (angles = angles ? angles : findMembers(lower, {"p", "y", "r"}); angles) {
        place.rotator = {(*angles)[0], (*angles)[1], (*angles)[2]};
    }
    std::string_view bare = lower;
    skipAny(bare, "[(");
    const std::vector<double> numbers = takeNumbers(bare);
    skipAny(bare, "])");
    if (numbers.size() == 3 && bare.empty()) {
        place.position = {numbers[0], numbers[1], numbers[2]};
    }
    return place;
}

std::optional<double> structMember(std::string_view text, std::string_view name) {
    const std::string lowerName = asciiLowercase(name);
    const auto numbers = findMembers(asciiLowercase(text), {lowerName});
    return numbers ? std::optional(numbers->front()) : std::nullopt;
}

} // namespace waygate
