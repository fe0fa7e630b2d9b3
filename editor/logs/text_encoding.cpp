#include "editor/logs/text_encoding.h"

#include "editor/logs/ascii.h"
#include "runtime/events/log_value.h"

#include <QStringDecoder>

#include <cstring>

namespace waygate {
namespace {

/// Real logs hold a few control bytes, and one that a crash cut short may hold long runs of NUL.
bool looksLikeText(std::string_view bytes) {
    constexpr std::size_t toleratedOddBytes = 4;
    std::size_t odd = 0;
    std::size_t counted = 0;
    char previous = ' ';
    for (const char c : bytes) {
        if (c != 0 || previous != 0) {
            ++counted;
            odd += c >= 0 && c < ' ' && c != '\t' && c != '\n' && c != '\r' && c != '\x1b' ? 1 : 0;
        }
        previous = c;
    }
    const bool onlyNul = counted == 1 && odd == 1;
    const bool stamped = bytes.find("][") != std::string_view::npos && bytes.find("]Log") != std::string_view::npos;
    return !onlyNul && (odd <= toleratedOddBytes + counted / 25 || (stamped && odd < counted / 12));
}

bool hasBinarySignature(std::string_view head) {
    using namespace std::string_view_literals;
    constexpr std::array signatures{"\x89PNG"sv, "\xff\xd8\xff"sv, "GIF8"sv,        "%PDF-"sv,
                                    "\177ELF"sv, "MDMP"sv,         "\xff\xfe\0\0"sv};
    return std::ranges::any_of(signatures, [head](std::string_view each) { return head.starts_with(each); });
}

TextForm formOf(std::string_view head) {
    if (head.starts_with("\xef\xbb\xbf")) {
        return {LogEncoding::Utf8, 3};
    }
    if (head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff")) {
        return {head[0] == '\xff' ? LogEncoding::Utf16Le : LogEncoding::Utf16Be, 2};
    }
    std::size_t asciiFirst = 0;
    std::size_t asciiSecond = 0;
    std::size_t pairs = 0;
    for (std::size_t at = 0; at + 1 < head.size(); at += 2) {
        pairs += head[at] != 0 || head[at + 1] != 0 ? 1 : 0;
        asciiFirst += head[at] != 0 && head[at + 1] == 0 ? 1 : 0;
        asciiSecond += head[at] == 0 && head[at + 1] != 0 ? 1 : 0;
    }
    if (std::max(asciiFirst, asciiSecond) * 5 > pairs) {
        return {asciiFirst > asciiSecond ? LogEncoding::Utf16Le : LogEncoding::Utf16Be, 0};
    }
    return {};
}

/// Whether every byte above ASCII belongs to a pair that GBK allows. The last may have been cut off.
bool fitsGbk(std::string_view line) {
    std::size_t pairs = 0;
    for (std::size_t at = 0; at + 1 < line.size(); ++at) {
        if (ascii::isHigh(line[at])) {
            const auto lead = static_cast<unsigned char>(line[at]);
            const auto trail = static_cast<unsigned char>(line[++at]);
            if (lead == 0x80 || lead == 0xff || trail == 0x7f || trail == 0xff ||
                (trail < 0x40 && !ascii::isDigit(line[at]))) {
                return false;
            }
            pairs += trail >= 0x80 ? 1 : 0;
        }
    }
    return pairs > 0;
}

void appendUtf8(std::string& text, char32_t code) {
    constexpr std::array<unsigned, 4> leads{0x00, 0xc0, 0xe0, 0xf0};
    const unsigned trailing = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>(leads[trailing] | (code >> (6 * trailing)));
    for (unsigned left = trailing; left > 0; --left) {
        text += static_cast<char>(0x80 | ((code >> (6 * (left - 1))) & 0x3f));
    }
}

constexpr char32_t replacementCharacter = 0xfffd;

} // namespace

std::optional<TextForm> sniffText(std::string_view head) {
    head = head.substr(0, sniffedBytes);
    const TextForm form = formOf(head);
    const std::string_view body = head.substr(form.markBytes);
    const bool text = form.encoding == LogEncoding::Utf8 ? looksLikeText(body)
                                                         : looksLikeText(Utf16Converter(form.encoding).toUtf8(body));
    return text && !hasBinarySignature(head) ? std::optional(form) : std::nullopt;
}

LineCoding codingOf(std::string_view line) {
    std::size_t narrow = 0;
    std::size_t wide = 0;
    std::size_t stray = 0;
    for (std::size_t at = 0; at < line.size();) {
        if (!ascii::isHigh(line[at])) {
            ++at;
            continue;
        }
        const std::size_t bytes = utf8CharacterBytes(line.substr(at));
        ++(bytes == 0 ? stray : bytes == 2 ? narrow : wide);
        at += std::max<std::size_t>(bytes, 1);
    }
    if (stray == 0) {
        return wide > 0 ? LineCoding::Utf8 : narrow > 0 ? LineCoding::Either : LineCoding::Ascii;
    }
    return wide <= stray && fitsGbk(line) ? LineCoding::Gbk : LineCoding::Damaged;
}

std::string gbkToUtf8(std::string_view line) {
    thread_local QStringDecoder decoder("GB18030");
    if (!decoder.isValid()) {
        return QString::fromLocal8Bit(QByteArrayView(line)).toStdString();
    }
    // The blank ends a character that was cut short, which would otherwise spoil the next line.
    const std::string padded = std::string(line) + "  ";
    std::string text = QString(decoder.decode(QByteArrayView(padded.data(), std::ssize(padded)))).toStdString();
    for (int blank = 0; blank < 2 && text.ends_with(' '); ++blank) {
        text.pop_back();
    }
    return text;
}

std::string decodeLine(std::string_view line, bool preferGbk) {
    const LineCoding coding = codingOf(line);
    if (coding == LineCoding::Gbk || (coding == LineCoding::Either && preferGbk)) {
        return gbkToUtf8(line);
    }
    if (coding != LineCoding::Damaged) {
        return std::string(line);
    }
    std::string text;
    while (!line.empty()) {
        const std::size_t bytes = utf8CharacterBytes(line);
        if (bytes == 0) {
            appendUtf8(text, replacementCharacter);
        }
        text += line.substr(0, bytes);
        line.remove_prefix(std::max<std::size_t>(bytes, 1));
    }
    return text;
}

std::string_view cutAtCharacter(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xc0) == 0x80) {
        --bytes;
    }
    return text.substr(0, bytes);
}

std::string Utf16Converter::toUtf8(std::string_view bytes) {
    pending_ += bytes;
    const auto unitAt = [this](std::size_t at) {
        const auto first = static_cast<char32_t>(static_cast<unsigned char>(pending_[at]));
        const auto second = static_cast<char32_t>(static_cast<unsigned char>(pending_[at + 1]));
        return bigEndian_ ? (first << 8) | second : (second << 8) | first;
    };
    std::string text;
    text.reserve(pending_.size());
    std::size_t at = 0;
    for (; at + 1 < pending_.size(); at += 2) {
        const char32_t unit = unitAt(at);
        if (unit < 0x80) {
            text += static_cast<char>(unit);
        } else if (unit < 0xd800 || unit > 0xdfff) {
            appendUtf8(text, unit);
        } else if (unit < 0xdc00 && at + 3 >= pending_.size()) {
            break;
        } else if (unit < 0xdc00 && (unitAt(at + 2) & 0xfc00) == 0xdc00) {
            at += 2;
            appendUtf8(text, 0x10000 + ((unit - 0xd800) << 10) + (unitAt(at) - 0xdc00));
        } else {
            appendUtf8(text, replacementCharacter);
        }
    }
    pending_.erase(0, at);
    return text;
}

} // namespace waygate
