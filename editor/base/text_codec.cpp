#include "editor/base/text_codec.h"

#include "editor/base/ascii.h"
#include "editor/base/per_thread.h"
#include "editor/base/translation.h"
#include "runtime/base/assertion.h"

#include <QByteArrayView>
#include <iconv.h>

#include <algorithm>
#include <cerrno>

namespace waygate {
namespace {

const char* iconvNameOf(Encoding encoding) {
    constexpr std::array names{"UTF-8", "UTF-16LE", "UTF-16BE", "GB18030"};
    return names.at(static_cast<std::size_t>(encoding));
}

/// Opening a converter takes far longer than converting a line.
template <Encoding From, Encoding To>
TextConverter& converterOfThisThread() {
    struct Kept {
        TextConverter converter{From, To};
    };
    static const PerThread<Kept> kept;
    return kept->converter;
}

} // namespace

TextConverter::TextConverter(Encoding from, Encoding to)
    : iconv_(iconv_open(iconvNameOf(to), iconvNameOf(from)), iconv_close),
      unitBytes_(from == Encoding::Utf16Le || from == Encoding::Utf16Be ? 2 : 1) {
    WAYGATE_ASSERT(reinterpret_cast<std::intptr_t>(iconv_.get()) != -1);
}

std::string TextConverter::convert(std::string_view bytes) {
    pending_ += bytes;
    std::string text(replacementCharacter.size() * pending_.size(), '\0');
    char* in = pending_.data();
    char* out = text.data();
    std::size_t inLeft = pending_.size();
    std::size_t outLeft = text.size();
    while (iconv(static_cast<iconv_t>(iconv_.get()), &in, &inLeft, &out, &outLeft) == std::size_t(-1) &&
           errno == EILSEQ) {
        out += replacementCharacter.copy(out, outLeft);
        outLeft -= replacementCharacter.size();
        in += unitBytes_;
        inLeft -= unitBytes_;
        ++replacements_;
    }
    pending_.erase(0, pending_.size() - inLeft);
    text.resize(text.size() - outLeft);
    return text;
}

std::string TextConverter::convertLast(std::string_view bytes) {
    std::string text = convert(bytes);
    if (!std::exchange(pending_, {}).empty()) {
        text += replacementCharacter;
        ++replacements_;
    }
    return text;
}

bool isUtf8(std::string_view text) {
    return QByteArrayView(text).isValidUtf8();
}

std::optional<std::string> gbkToUtf8(std::string_view bytes) {
    TextConverter& converter = converterOfThisThread<Encoding::Gbk, Encoding::Utf8>();
    const std::size_t before = converter.replacements();
    std::string text = converter.convertLast(bytes);
    return converter.replacements() == before ? std::optional(std::move(text)) : std::nullopt;
}

std::string utf8ToGbk(std::string_view text) {
    return converterOfThisThread<Encoding::Utf8, Encoding::Gbk>().convertLast(text);
}

std::string decodeLine(std::string_view line, bool preferGbk) {
    if (isUtf8(line)) {
        // Chinese takes three bytes in UTF-8, which chance does not give.
        const bool doubtful = preferGbk && std::ranges::any_of(line, ascii::isHigh) &&
                              std::ranges::none_of(line, [](unsigned char byte) { return byte >= 0xE0; });
        return (doubtful ? gbkToUtf8(line) : std::nullopt).value_or(std::string(line));
    }
    const QString lenient = fromUtf8(line);
    const auto chinese =
        std::ranges::count_if(lenient, [](QChar letter) { return letter.script() == QChar::Script_Han; });
    if (chinese > lenient.count(QChar::ReplacementCharacter)) {
        return lenient.toStdString();
    }
    // A line may have been cut in the middle of its last character.
    std::optional<std::string> gbk = gbkToUtf8(line);
    gbk = gbk || !preferGbk ? gbk : gbkToUtf8(line.substr(0, line.size() - 1));
    return gbk.value_or(lenient.toStdString());
}

std::string encodeText(std::string_view text, TextForm form) {
    return TextConverter(Encoding::Utf8, form.encoding)
        .convert(std::string(form.markBytes > 0 ? "\xEF\xBB\xBF" : "").append(text));
}

std::string withoutBlankEnds(std::string_view text) {
    const auto isBlank = [](QChar letter) {
        return letter.isSpace() || letter.category() == QChar::Other_Format ||
               letter.category() == QChar::Other_Control;
    };
    const QString whole = QString::fromUtf8(QByteArrayView(text));
    QStringView rest = whole;
    while (!rest.isEmpty() && isBlank(rest.front())) {
        rest = rest.mid(1);
    }
    while (!rest.isEmpty() && isBlank(rest.back())) {
        rest.chop(1);
    }
    return rest.toString().toStdString();
}

} // namespace waygate
