#include "runtime/json/json_line.h"

#include "runtime/base/numbers.h"
#include "runtime/base/utf8.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace waygate {
namespace {

class JsonScanner {
public:
    explicit JsonScanner(std::string_view text) : rest_(text) {}

    [[nodiscard]] std::size_t unread() const { return rest_.size(); }

    bool atEnd() {
        skipBlanks();
        return rest_.empty();
    }

    bool readObject(std::vector<JsonMember>& members, int depth) {
        if (!take("{")) {
            return false;
        }
        if (take("}")) {
            return true;
        }
        do {
            JsonMember& member = members.emplace_back();
            if (members.size() > JsonLine::mostMembers || !readString(member.key) || !take(":") ||
                !readValue(member.value, depth)) {
                return false;
            }
        } while (take(","));
        return take("}");
    }

private:
    void skipBlanks() {
        while (!rest_.empty() && (rest_[0] == ' ' || rest_[0] == '\t' || rest_[0] == '\r' || rest_[0] == '\n')) {
            rest_.remove_prefix(1);
        }
    }

    bool take(std::string_view token) {
        skipBlanks();
        const bool found = rest_.starts_with(token);
        rest_.remove_prefix(found ? token.size() : 0);
        return found;
    }

    bool readValue(JsonValue& value, int depth) {
        if (atEnd() || depth >= JsonLine::deepestNesting) {
            return false;
        }
        std::vector<JsonMember> ignored;
        switch (rest_.front()) {
        case '"': return readString(value.emplace<std::string>());
        case '[': return readArray(value, depth + 1);
        case '{': return readObject(ignored, depth + 1);
        case 't':
        case 'f': return take(value.emplace<bool>(rest_.front() == 't') ? "true" : "false");
        case 'n': return take("null");
        default: return readNumber(value);
        }
    }

    bool readNumber(JsonValue& value) {
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789+-.eE"));
        if (const auto whole = parseInteger(digits)) {
            value = *whole;
        } else if (const auto number = parseNumber(digits)) {
            // Many languages write a whole number as 5.0.
            constexpr double largestExact = 9e15;
            const bool isWhole = std::abs(*number) < largestExact && *number == std::trunc(*number);
            value = isWhole ? JsonValue(static_cast<std::int64_t>(*number)) : JsonValue(*number);
        } else {
            return false;
        }
        rest_.remove_prefix(digits.size());
        return true;
    }

    bool readArray(JsonValue& value, int depth) {
        take("[");
        if (take("]")) {
            return true;
        }
        std::array<double, 3> point{};
        std::size_t elements = 0;
        std::size_t numbers = 0;
        do {
            JsonValue element;
            if (!readValue(element, depth)) {
                return false;
            }
            const auto* whole = std::get_if<std::int64_t>(&element);
            if (elements++ < point.size() && (whole || std::holds_alternative<double>(element))) {
                point.at(numbers++) = whole ? static_cast<double>(*whole) : std::get<double>(element);
            }
        } while (take(","));
        if (elements == point.size() && numbers == elements) {
            value = Vec3{point[0], point[1], point[2]};
        }
        return take("]");
    }

    std::optional<char16_t> readCodeUnit() {
        constexpr std::size_t digits = 4;
        std::uint16_t unit = 0;
        const std::string hex(rest_.substr(0, digits));
        const char* end = hex.data() + hex.size();
        if (hex.size() < digits || std::from_chars(hex.data(), end, unit, 16).ptr != end) {
            return std::nullopt;
        }
        rest_.remove_prefix(digits);
        return unit;
    }

    bool readEscape(std::string& words) {
        constexpr std::string_view letters = "\"\\/bfnrt";
        constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        if (const std::size_t index = letters.find(letter); index != std::string_view::npos) {
            words += meanings[index];
            return true;
        }
        const std::optional<char16_t> unit = letter == 'u' ? readCodeUnit() : std::nullopt;
        std::u16string units(1, unit.value_or(0));
        if (unit >= 0xD800 && unit < 0xDC00 && rest_.starts_with("\\u")) {
            rest_.remove_prefix(2);
            units += readCodeUnit().value_or(0);
        }
        if (!appendUtf8(words, units)) {
            words += replacementCharacter;
        }
        return unit.has_value();
    }

    bool readString(std::string& words) {
        if (!take("\"")) {
            return false;
        }
        while (true) {
            const auto stop = std::ranges::find_if(rest_, [](char byte) { return byte == '"' || byte == '\\'; });
            if (stop == rest_.end()) {
                return false;
            }
            const bool closed = *stop == '"';
            words.append(rest_.begin(), stop);
            rest_ = std::string_view(stop + 1, rest_.end());
            if (closed || rest_.empty() || !readEscape(words)) {
                return closed;
            }
        }
    }

    std::string_view rest_;
};

} // namespace

Result<JsonLine> JsonLine::parse(std::string_view text) {
    constexpr std::size_t usualMembers = 8;
    JsonLine line;
    line.members_.reserve(usualMembers);
    JsonScanner scanner(text);
    if (!scanner.readObject(line.members_, 0) || !scanner.atEnd()) {
        return Error{Text("json.bad_line", "this is not a JSON object of at most 256 keys; see column {column}")
                         .with("column", text.size() - scanner.unread() + 1)};
    }
    return line;
}

const JsonValue* JsonLine::find(std::string_view key) const {
    const auto found = std::ranges::find(members_, key, &JsonMember::key);
    return found == members_.end() ? nullptr : &found->value;
}

std::string_view JsonLine::text(std::string_view key) const {
    const auto* words = std::get_if<std::string>(find(key));
    return words ? std::string_view(*words) : std::string_view();
}

std::optional<std::int64_t> JsonLine::integer(std::string_view key) const {
    const auto* whole = std::get_if<std::int64_t>(find(key));
    return whole ? std::optional(*whole) : std::nullopt;
}

} // namespace waygate
