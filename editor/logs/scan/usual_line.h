#pragma once

#include "editor/logs/input/engine_stamp.h"
#include "editor/logs/scan/byte_window.h"
#include "editor/logs/scan/line_grammar.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

/// A short cut through LineGrammar for the two headers that nearly every line of a log has:
///
///     [2026.01.01-10.00.02:000][125]LogNet: Warning: message
///     [2026.01.01-10.00.02:000][125][GameThread]Puerts: Display: (0x00000001ABAC0000) [7][I][UI][WG][125][10.0.2:0] …
///
/// It tests many bytes at once and branches little, since the order of a log's lines cannot be predicted.
namespace waygate::usual_line {

/// This much must be readable from the beginning of a line, however short the line is.
inline constexpr std::size_t readBytes = 192;

/// For a constant word this is two or three comparisons, where GCC may leave memcmp as a call.
inline bool begins(const char* at, std::string_view word) {
    const std::size_t step = std::bit_floor(std::min(word.size(), sizeof(std::uint64_t)));
    const auto pieceAt = [step](const char* from) {
        std::uint64_t piece = 0;
        for (std::size_t byte = 0; byte < step; ++byte) {
            piece |= std::uint64_t{static_cast<unsigned char>(from[byte])} << (8 * byte);
        }
        return piece;
    };
    const char* const wanted = std::to_address(word.begin());
    std::uint64_t differences = pieceAt(at + word.size() - step) ^ pieceAt(wanted + word.size() - step);
    for (std::size_t from = 0; from + step < word.size(); from += step) {
        differences |= pieceAt(at + from) ^ pieceAt(wanted + from);
    }
    return differences == 0;
}

/// Bit n is set if `test` says so of byte n.
template <std::size_t Windows, class Test>
std::uint64_t bitsOf(const char* at, Test test) {
    const std::uint64_t first = test(ByteWindow({at, ByteWindow::size}));
    if constexpr (Windows > 1) {
        return first | (bitsOf<Windows - 1>(at + ByteWindow::size, test) << ByteWindow::size);
    }
    return first;
}

using EightBytes = std::array<char, sizeof(std::uint64_t)>;

struct Verbosity {
    std::uint64_t word = 1; ///< with no mask, nothing equals it
    std::uint64_t mask = 0;
    std::uint8_t bytes = 0;
    LineLevel level = LineLevel::Info;
};

/// By the low bits of their first letter.
inline constexpr auto verbosities = [] {
    using enum LineLevel;
    std::array<Verbosity, 32> table{};
    for (const auto& [name, level] : {std::pair<std::string_view, LineLevel>("Display:", Info),
                                      {"Warning:", Warning},
                                      {"Error:", Error},
                                      {"Fatal:", Error},
                                      {"Verbose:", Verbose}}) {
        EightBytes word{};
        EightBytes mask{};
        std::ranges::copy(name, word.begin());
        std::ranges::fill_n(mask.begin(), std::ssize(name), '\xff');
        table[name.front() % table.size()] = {std::bit_cast<std::uint64_t>(word), std::bit_cast<std::uint64_t>(mask),
                                              static_cast<std::uint8_t>(name.size()), level};
    }
    return table;
}();

/// The only one that the text can begin with, and whether it does.
inline std::pair<const Verbosity&, bool> verbosityAt(const char* at) {
    const Verbosity& verbosity = verbosities[static_cast<unsigned char>(*at) % verbosities.size()];
    std::uint64_t word = 0;
    std::memcpy(&word, at, sizeof(word));
    return {verbosity, (word & verbosity.mask) == verbosity.word};
}

/// "LogNet: Warning: ", or "LogNet: ".
inline bool takeCategory(const char*& at, ParsedLine& line) {
    constexpr std::string_view tooLongForTable = "VeryVerbose:";
    const std::uint64_t word = bitsOf<2>(at, [](const ByteWindow& window) { return window.word(); });
    const auto bytes = static_cast<std::size_t>(std::countr_one(word));
    if (bytes == 0 || !begins(at + bytes, ": ") || verbosityAt(at).second || begins(at, tooLongForTable)) [[unlikely]] {
        return false;
    }
    line.category = {at, bytes};
    at += bytes + 2;
    const auto [verbosity, named] = verbosityAt(at);
    const std::size_t ifNamed = named ? 1 : 0;
    line.engineLevel = std::array{LineLevel::Info, verbosity.level}[ifNamed];
    at += ifNamed * (verbosity.bytes + 1U);
    return at[-1] == ' ' && !begins(at, tooLongForTable);
}

/// By the low bits of their letter.
inline constexpr auto scriptLevels = [] {
    std::array<LineLevel, 32> table{};
    table.fill(LineLevel::Info);
    table['W' % table.size()] = LineLevel::Warning;
    table['E' % table.size()] = table['F' % table.size()] = LineLevel::Error;
    table['V' % table.size()] = table['T' % table.size()] = table['D' % table.size()] = LineLevel::Verbose;
    return table;
}();

/// "[7][I][UI][WG][125][10.0.2:0] ", within 64 bytes.
inline bool takeGroups(const char*& at, ParsedLine& line) {
    const std::uint64_t digits = bitsOf<4>(at, [](const ByteWindow& bytes) { return bytes.within('0', '9'); });
    std::uint64_t closers = bitsOf<4>(at, [](const ByteWindow& bytes) { return bytes.equal(']'); });
    const auto nextCloser = [&closers] {
        const int close = std::countr_zero(closers | (std::uint64_t{1} << 63));
        closers &= closers - 1;
        return close;
    };
    const int serial = nextCloser();
    const int level = nextCloser();
    const int module = nextCloser();
    const int author = nextCloser();
    const int frame = nextCloser();
    const int clock = nextCloser();
    // Whether the group between two closers is short, and has only allowed bytes.
    const auto holds = [](int before, int close, std::uint64_t allowed) {
        const int bytes = close - before - 2;
        return bytes > 0 && bytes < int{ByteWindow::size} && std::countr_one(allowed) == bytes;
    };
    constexpr int mostBytes = 60;
    if (clock > mostBytes || at[0] != '[' || at[serial + 1] != '[' || at[level + 1] != '[' || at[module + 1] != '[' ||
        at[author + 1] != '[' || at[frame + 1] != '[' || at[clock + 1] != ' ') [[unlikely]] {
        return false;
    }
    const ByteWindow time({at + frame + 2, ByteWindow::size});
    if (!holds(-1, serial, digits >> 1) || level != serial + 3 || !ascii::isLetter(at[level - 1]) ||
        module == level + 2 || ascii::isDigit(at[author - 1]) || !holds(author, frame, digits >> (author + 2)) ||
        !holds(frame, clock, time.within('0', ';') | time.equal('.')) || !ascii::isDigit(at[clock - 1]) ||
        holds(frame, clock, digits >> (frame + 2))) [[unlikely]] {
        return false;
    }
    line.script = true;
    line.scriptLevel = scriptLevels[static_cast<unsigned char>(at[level - 1]) % scriptLevels.size()];
    line.module = {at + level + 2, at + module};
    at += clock + 2;
    return true;
}

/// "(0x00000001ABAC0000) "
inline bool takeAddress(const char*& at) {
    constexpr std::size_t digitsAt = 3;
    const bool usual = begins(at, "(0x") && ByteWindow({at + digitsAt, ByteWindow::size}).equal(')') == 0 &&
                       begins(at + digitsAt + ByteWindow::size, ") ");
    at += digitsAt + ByteWindow::size + 2;
    return usual;
}

/// Fills in a new `line` just as LineGrammar does with no header pattern. False for a line of any other form, and
/// `line` is then of no use.
inline bool parse(std::string_view text, ParsedLine& line) {
    constexpr std::string_view gameThread = "[GameThread]";
    constexpr std::size_t frameBytes = 5;
    const char* at = std::to_address(text.begin());
    if (!opensWithEngineStamp(text)) [[unlikely]] {
        return false;
    }
    line.stampText = {at + 1, engineStampBytes - 2};
    line.clock = LogClock::Engine;
    line.framed = true;
    at += engineStampBytes;
    if (at[0] != '[' || !ascii::isDigit(at[frameBytes - 2]) || at[frameBytes - 1] != ']') [[unlikely]] {
        return false;
    }
    at += frameBytes;
    at += begins(at, gameThread) ? gameThread.size() : 0;
    line.otherStarts[0] = at;
    line.otherStartCount = 1;
    if (!takeCategory(at, line) || (*at == '(' ? !takeAddress(at) || !takeGroups(at, line) : *at == '[')) [[unlikely]] {
        return false;
    }
    const char* const end = std::to_address(text.end());
    if (at >= end || *at == ' ' || *at == '\t') [[unlikely]] {
        return false;
    }
    line.message = {at, end};
    return true;
}

} // namespace waygate::usual_line
