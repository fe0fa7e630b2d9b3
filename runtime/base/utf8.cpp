#include "runtime/base/utf8.h"

#include <locale>

namespace waygate {
namespace {

template <class Unit>
const auto& converter() {
    return std::use_facet<std::codecvt<Unit, char8_t, std::mbstate_t>>(std::locale::classic());
}

} // namespace

TextForm textFormOf(std::string_view head) {
    if (head.starts_with("\xEF\xBB\xBF")) {
        return {Encoding::Utf8, 3};
    }
    if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF")) {
        return {head[0] == '\xFF' ? Encoding::Utf16Le : Encoding::Utf16Be, 2};
    }
    const std::size_t lineEnd = head.find('\n');
    for (const std::size_t at : {std::size_t{0}, lineEnd - lineEnd % 2}) {
        const std::string_view two = head.substr(std::min(at, head.size()), 4);
        if (two.size() >= 2 && (two[0] == 0) != (two[1] == 0) &&
            (two.size() < 4 || ((two[0] == 0) == (two[2] == 0) && (two[1] == 0) == (two[3] == 0)))) {
            return {two[0] == 0 ? Encoding::Utf16Be : Encoding::Utf16Le, 0};
        }
    }
    return {};
}

std::size_t utf8CharacterBytes(std::string_view text) {
    const auto* const first = reinterpret_cast<const char8_t*>(text.data());
    const char8_t* next = first;
    char32_t character = 0;
    char32_t* end = nullptr;
    std::mbstate_t state{};
    converter<char32_t>().in(state, first, first + text.size(), next, &character, &character + 1, end);
    // GCC 12 lets an encoded surrogate pass.
    return character >= 0xD800 && character <= 0xDFFF ? 0 : static_cast<std::size_t>(next - first);
}

std::size_t firstInvalidUtf8(std::string_view text) {
    for (std::size_t at = 0, bytes = 0; at < text.size(); at += bytes) {
        bytes = (text[at] & 0x80) == 0 ? 1 : utf8CharacterBytes(text.substr(at));
        if (bytes == 0) {
            return at;
        }
    }
    return std::string_view::npos;
}

std::string_view cutAtCharacter(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xC0) == 0x80) {
        --bytes;
    }
    return text.substr(0, bytes);
}

bool appendUtf8(std::string& text, std::u16string_view units) {
    std::u8string bytes(3 * units.size(), 0);
    const char16_t* const first = std::to_address(units.begin());
    const char16_t* next = first;
    char8_t* end = bytes.data();
    std::mbstate_t state{};
    converter<char16_t>().out(state, first, first + units.size(), next, bytes.data(), bytes.data() + bytes.size(), end);
    text.append(bytes.data(), end);
    return next == first + units.size();
}

} // namespace waygate
