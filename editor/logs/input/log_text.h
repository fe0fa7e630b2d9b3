#pragma once

#include "editor/base/text_codec.h"

namespace waygate {

inline constexpr std::size_t sniffedBytes = 65536;

/// Turns a log's bytes into lines that end at LF. UTF-16 becomes UTF-8; GBK stays, since it is decoded line by line.
class LogText {
public:
    /// Judges by the log's first bytes, after the NULs that a rotation leaves.
    explicit LogText(std::string_view head);

    [[nodiscard]] bool isText() const { return isText_; }
    [[nodiscard]] TextForm form() const { return form_; }

    /// Whether convert() would change nothing, so that the file can be read where it is.
    [[nodiscard]] bool isPlain() const { return !converter_ && lineEnds_ == LineEnds::Lf; }

    /// Takes the bytes after the byte-order mark, in pieces. An empty piece is the end.
    std::string convert(std::string_view bytes);

private:
    /// A log that was pasted can have lost its line ends. Its lines then begin at their timestamps.
    enum class LineEnds { Lf, Cr, Lost };

    static LineEnds lineEndsOf(std::string_view text);
    std::string withLineEnds(std::string_view text, bool isLast);

    TextForm form_;
    bool isText_ = true;
    LineEnds lineEnds_ = LineEnds::Lf;
    std::optional<TextConverter> converter_;
    std::string held_; ///< the latest bytes, in which a timestamp may have begun
    bool inLine_ = false;
};

} // namespace waygate
