#include "runtime/yaml/text_file.h"

#include "runtime/base/paths.h"
#include "runtime/base/utf8.h"

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace waygate {
namespace {

Result<std::string> decodeUtf16(std::string_view bytes, Encoding encoding) {
    const std::size_t high = encoding == Encoding::Utf16Le ? 1 : 0;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>((bytes[at + high] & 0xFF) << 8 | (bytes[at + 1 - high] & 0xFF));
    }
    std::string text;
    if (!appendUtf8(text, units) || bytes.size() % 2 != 0) {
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

Result<std::string> decodeText(std::string_view bytes) {
    const TextForm form = textFormOf(bytes);
    bytes.remove_prefix(form.markBytes);
    if (form.encoding != Encoding::Utf8) {
        return decodeUtf16(bytes, form.encoding);
    }
    if (const std::size_t invalid = firstInvalidUtf8(bytes); invalid != std::string_view::npos) {
        return Error{Text("file.not_utf8",
                          "This line is not UTF-8. If the file was saved as GBK or ANSI, save it again as UTF-8."),
                     "", lineAt(bytes, invalid)};
    }
    return std::string(bytes);
}

int lineAt(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

} // namespace waygate
