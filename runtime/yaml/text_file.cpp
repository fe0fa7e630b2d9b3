#include "runtime/yaml/text_file.h"

#include "runtime/base/paths.h"
#include "runtime/config/utf8.h"

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace waygate {
namespace {

using Form = TextEncoding::Form;
constexpr std::string_view utf8Bom = "\xEF\xBB\xBF";

Result<std::string> decodeUtf16(std::string_view bytes, Form form) {
    const auto unitAt = [&](std::size_t at) -> char32_t {
        const unsigned first = static_cast<unsigned char>(bytes[at]);
        const unsigned second = static_cast<unsigned char>(bytes[at + 1]);
        return form == Form::Utf16Little ? second << 8U | first : first << 8U | second;
    };
    std::string text;
    std::size_t at = 0;
    for (; at + 1 < bytes.size(); at += 2) {
        char32_t codePoint = unitAt(at);
        if ((codePoint & 0xFC00U) == 0xD800 && at + 3 < bytes.size() && (unitAt(at + 2) & 0xFC00U) == 0xDC00) {
            at += 2;
            codePoint = 0x10000 + ((codePoint & 0x3FFU) << 10U | (unitAt(at) & 0x3FFU));
        } else if ((codePoint & 0xF800U) == 0xD800) {
            break;
        }
        appendUtf8(text, codePoint);
    }
    if (at != bytes.size()) {
        return Error{Text("file.bad_utf16", "The file begins as UTF-16 text, but is cut off or damaged here."), "",
                     lineAt(text, text.size())};
    }
    return text;
}

} // namespace

Result<std::string> readFileBytes(const std::filesystem::path& file, std::size_t limitBytes) {
    const auto cannotRead = [&](const std::error_code& code) {
        return Error{Text("file.cannot_read", "The file cannot be read: {cause}.").with("cause", code.message()),
                     toUtf8(file)};
    };
    std::error_code code;
    const std::filesystem::file_status status = std::filesystem::status(file, code);
    if (status.type() == std::filesystem::file_type::not_found) {
        return Error{Text("file.missing", "There is no such file."), toUtf8(file)};
    }
    if (!code && !std::filesystem::is_regular_file(status)) {
        return Error{Text("file.not_regular", "This is a folder or a device, not a file."), toUtf8(file)};
    }
    const std::uintmax_t size = std::filesystem::file_size(file, code);
    if (code) {
        return cannotRead(code);
    }
    if (size > limitBytes) {
        return Error{Text("file.too_large", "The file is larger than the limit of {limit} MiB.")
                         .with("limit", limitBytes >> 20U),
                     toUtf8(file)};
    }
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        return cannotRead({errno, std::generic_category()});
    }
    std::string bytes(size, '\0');
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        return cannotRead(std::make_error_code(std::errc::io_error));
    }
    return bytes;
}

TextEncoding detectEncoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return {bytes[0] == '\xFF' ? Form::Utf16Little : Form::Utf16Big, true};
    }
    // Without a mark, UTF-16 shows in the zero half of the ASCII character with which these files begin.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return {bytes[1] == 0 ? Form::Utf16Little : Form::Utf16Big, false};
    }
    return {Form::Utf8, bytes.starts_with(utf8Bom)};
}

Result<std::string> decodeText(std::string_view bytes) {
    const TextEncoding encoding = detectEncoding(bytes);
    if (encoding.form != Form::Utf8) {
        return decodeUtf16(bytes.substr(encoding.hasBom ? 2 : 0), encoding.form);
    }
    bytes.remove_prefix(encoding.hasBom ? utf8Bom.size() : 0);
    if (const std::size_t invalid = firstInvalidUtf8(bytes); invalid != std::string_view::npos) {
        return Error{Text("file.not_utf8",
                          "This line is not UTF-8. If the file was saved as GBK or ANSI, save it again as UTF-8."),
                     "", lineAt(bytes, invalid)};
    }
    return std::string(bytes);
}

std::string encodeText(std::string_view text, TextEncoding encoding) {
    if (encoding.form == Form::Utf8) {
        return std::string(encoding.hasBom ? utf8Bom : "").append(text);
    }
    std::string bytes;
    const auto appendUnit = [&](char32_t unit) {
        const bool little = encoding.form == Form::Utf16Little;
        bytes += static_cast<char>(little ? unit : unit >> 8U);
        bytes += static_cast<char>(little ? unit >> 8U : unit);
    };
    if (encoding.hasBom) {
        appendUnit(0xFEFF);
    }
    while (!text.empty()) {
        const char32_t codePoint = takeCodePoint(text);
        if (codePoint >= 0x10000) {
            appendUnit(0xD800 | (codePoint - 0x10000) >> 10U);
        }
        appendUnit(codePoint >= 0x10000 ? 0xDC00 | (codePoint & 0x3FFU) : codePoint);
    }
    return bytes;
}

int lineAt(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

} // namespace waygate
