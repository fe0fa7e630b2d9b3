#pragma once

#include "runtime/base/utf8.h"

#include <memory>

namespace waygate {

/// Converts text with iconv, in pieces that may be cut anywhere. What does not fit becomes U+FFFD.
class TextConverter {
public:
    explicit TextConverter(Encoding from, Encoding to = Encoding::Utf8);

    std::string convert(std::string_view bytes);

    /// For a text that has ended: also replaces a character that was cut off.
    std::string convertLast(std::string_view bytes);

    [[nodiscard]] std::size_t replacements() const { return replacements_; }

private:
    std::shared_ptr<void> iconv_;
    std::size_t unitBytes_;
    std::string pending_;
    std::size_t replacements_ = 0;
};

bool isUtf8(std::string_view text);

/// None if the bytes are not well-formed GBK.
std::optional<std::string> gbkToUtf8(std::string_view bytes);
std::string utf8ToGbk(std::string_view text);

/// Well-formed UTF-8 from UTF-8 or GBK. A few GBK characters can be well-formed UTF-8 by chance; `preferGbk` decides.
std::string decodeLine(std::string_view line, bool preferGbk);

/// The bytes of a file of that form.
std::string encodeText(std::string_view text, TextForm form);

/// Without the spaces and invisible characters, of any script, at its ends.
std::string withoutBlankEnds(std::string_view text);

} // namespace waygate
