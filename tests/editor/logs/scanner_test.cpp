#include "editor/logs/input/log_text.h"
#include "editor/logs/set/log_follow.h"
#include "editor/logs/set/log_lines.h"
#include "editor/logs/set/log_search.h"
#include "tests/editor/logs/log_testing.h"

#include <fstream>

namespace waygate {
namespace {

using test::blackTeleport;
using test::engineLine;
using test::LogDesk;
using test::scriptLine;

std::string encoded(const std::string& text, Encoding encoding) {
    return encodeText(text, {encoding});
}

std::string awkwardLog() {
    std::string log =
        "Log file open\nError: counted\nLogLoad: LoadMap: /Game/Start\n[1][I][Net][QA][1][9.0.0:0] early\n";
    test::LogNoise noise(7);
    for (Millis timeMs = 0; timeMs < 20'000; timeMs += 2000) {
        log += blackTeleport(timeMs) +
               "[Cover] Loading opened\nError: not counted\n\n\r\nLogNet: Browse: /Game/Untimed\r\n";
        for (int line = 0; line < 20; ++line) {
            noise.append(log, timeMs + 1500);
        }
    }
    return log + std::string(5000, 'x') + "\n" + engineLine(30'000, "LogA: end") + "LogLoad: LoadMap: /Game/Cut";
}

void appendTo(const std::filesystem::path& file, const std::string& bytes) {
    std::ofstream(file, std::ios::binary | std::ios::app) << bytes;
}

} // namespace

class ScannerTest : public QObject {
    Q_OBJECT
private slots:
    void theResultDependsOnNeitherThreadsNorChunks() {
        LogDesk desk;
        const std::string text = awkwardLog();
        const LogSet whole = desk.read(text);
        const LogScan& expected = *whole.logs[0].scan;
        QCOMPARE(expected.tally.lines, std::ranges::count(text, '\n') + 1);
        QCOMPARE(expected.hits.size(), 62U);
        for (const std::size_t chunkBytes : {1, 7, 64, 333, 4096}) {
            LogSet chunked = whole;
            chunked.logs[0].file.chunkBytes = chunkBytes;
            const LogSet logs = *withRules(chunked, {}, {static_cast<unsigned>(1 + chunkBytes % 4)});
            const LogScan& scan = *logs.logs[0].scan;
            QVERIFY(scan.tally == expected.tally);
            QVERIFY(recordingOf(logs) == recordingOf(whole));
            QVERIFY(scan.modules == expected.modules);
            for (std::int64_t line = 1; line <= scan.tally.lines; ++line) {
                QVERIFY(scan.index.rangeOf(line) == expected.index.rangeOf(line));
            }
        }
    }

    void aContinuationLineIsNoEventAndNoError() {
        const LogSet logs = LogDesk().read("Warning: opening\n" + engineLine(0, "LogJs: Error: failed") +
                                           "Error: at x\n[Cover] Loading opened\n" + engineLine(9, "LogA:Warning: w"));
        QCOMPARE(test::kindsOf(recordingOf(logs)), "record_ended");
        QCOMPARE(logs.logs[0].scan->tally.errors, 1);
        QCOMPARE(logs.logs[0].scan->tally.warnings, 2);
        QCOMPARE(recordingOf(logs).events[0].timeMs, 9);
    }

    void everyEncodingGivesTheSameEvents() {
        QCOMPARE(encoded("黑😀", Encoding::Gbk), "\xba\xda\x94\x39\xfc\x36");
        QCOMPARE(encoded("黑", Encoding::Utf16Be), "\x9e\xd1");
        const std::string text = blackTeleport(0) + scriptLine(2000, "[黑屏] 打开黑屏 [owner: 剧情😀]");
        const std::vector<Event> expected = recordingOf(LogDesk().read(text)).events;
        const std::vector<std::pair<std::string, std::string>> forms{
            {"\xef\xbb\xbf" + text, "utf-8"},
            {encoded(text, Encoding::Utf16Le), "utf-16le"},
            {"\xff\xfe" + encoded(text, Encoding::Utf16Le), "utf-16le"},
            {encoded(text, Encoding::Utf16Be), "utf-16be"},
            {"\xfe\xff" + encoded(text, Encoding::Utf16Be), "utf-16be"},
            {encoded(text, Encoding::Gbk), "gbk"},
            {QByteArray::fromStdString(text).replace("\n", "\r\n").toStdString(), "utf-8"}};
        for (const auto& [bytes, name] : forms) {
            const LogSet logs = LogDesk().read(bytes);
            QCOMPARE(nameOf(logs.logs[0].encoding()), name);
            QVERIFY2(recordingOf(logs).events == expected, name.c_str());
        }
    }

    void gbkMayBeginLateAndLookLikeUtf8() {
        std::string text;
        while (text.size() < 3'000'000) {
            text += engineLine(0, "LogInit: " + std::string(200, 'a'));
        }
        const LogRules rules{"", {{"stall_alarm", {"状态"}, {}, {}, {}}}};
        LogDesk desk;
        const LogSet logs =
            desk.read(text + encoded(blackTeleport(10) + scriptLine(2000, "状态"), Encoding::Gbk), rules);
        QCOMPARE(logs.logs[0].encoding(), Encoding::Gbk);
        QCOMPARE(logs.logs[0].scan->hits.size(), 6U);
        QVERIFY(readLine(logs.logs[0], logs.logs[0].scan->tally.lines, 999).text.ends_with("状态"));
    }

    void strayBytesLeaveALogText() {
        const LogSet logs =
            LogDesk().read(scriptLine(0, "[遮罩] 打开系统Loading \xff\x1b\r") + std::string(9000, '\0'));
        QCOMPARE(test::kindsOf(recordingOf(logs)), "loading_opened record_ended");
        QCOMPARE(logs.logs[0].encoding(), Encoding::Utf8);
    }

    void damagedLineEndsAndRotationsChangeNoEvent() {
        std::string text;
        for (Millis timeMs = 0; text.size() < 3 * sniffedBytes; timeMs += 2000) {
            text += blackTeleport(timeMs);
        }
        const std::vector<Event> expected = recordingOf(LogDesk().read(text)).events;
        const auto endedBy = [&](const char* end) {
            return QByteArray::fromStdString(text).replace("\n", end).toStdString();
        };
        for (const std::string& bytes :
             {endedBy("\r"), endedBy(" "), endedBy(""), encoded(endedBy("\r"), Encoding::Utf16Le),
              std::string(4095, 0) + text, std::string(3 << 20, 0) + text,
              std::string(4096, 0) + encoded(text, Encoding::Utf16Be), test::gzipOf(std::string(70'001, 0) + text)}) {
            QVERIFY(recordingOf(LogDesk().read(bytes)).events == expected);
        }
    }

    void timeNeverRunsBackwards() {
        const Report joined = diagnose(LogDesk().read(blackTeleport(3'600'000) + blackTeleport(0)))->report();
        QCOMPARE(joined.episodes.at(1).durationMs(), 1000);
        QCOMPARE(joined.blindSpots.back().message.id(), "logs.set_back");
        const Recording midnight =
            recordingOf(LogDesk().read("[1][I][UI][QA][1][23.59.59:900] [Cover] Loading "
                                       "opened\n[2][I][UI][QA][2][0.0.0:50] [Cover] Loading closed\n"));
        QCOMPARE(midnight.events[1].timeMs, 150);
    }

    void linesAndTimesLeadToEachOther() {
        LogDesk desk;
        const LogSet logs = desk.read("opening\n" + blackTeleport(500) + "  trace\n" + engineLine(4500, "LogA: x"));
        QCOMPARE(timeOfLine(logs, 0, 1), 0);
        QCOMPARE(timeOfLine(logs, 0, 7), 1000);
        QCOMPARE(timeOfLine(logs, 0, 8), 4000);
        QCOMPARE(lineAtTime(logs, 0, 500), 4);
        QCOMPARE(lineAtTime(logs, 0, 99'000), 8);
    }

    void linesAreSearchedAndFiltered() {
        LogDesk desk;
        const LogSet logs =
            desk.read(encoded(blackTeleport(0) + engineLine(1500, "LogNet: Warning: BLACK hole"), Encoding::Gbk));
        using Lines = std::vector<std::int64_t>;
        QCOMPARE(*findLines(logs, 0, {.text = "Black"}), (Lines{3, 4, 6}));
        QCOMPARE(*findLines(logs, 0, {.text = "BLACK", .matchCase = true}), Lines{6});
        QCOMPARE(*findLines(logs, 0, {.text = "收包"}), Lines{2});
        QCOMPARE(*findLines(logs, 0, {.text = "传送-.包", .regularExpression = true}), (Lines{1, 2}));
        QCOMPARE(*findLines(logs, 0, {.leastLevel = LineLevel::Warning}), Lines{6});
        QCOMPARE(*findLines(logs, 0, {.module = "UI"}), (Lines{3, 4}));
        QCOMPARE(*findLines(logs, 0, {.text = "black", .eventsOnly = true}), (Lines{3, 4}));
        QCOMPARE(*findLines(logs, 0, {.event = EventKind::BlackClosed}), Lines{4});
        QCOMPARE(findLines(logs, 0, {.text = "(", .regularExpression = true}).error().cause.id(),
                 "logs.bad_expression");
    }

    void aGrowingLogReadsLikeAWholeOne() {
        for (const std::string& text :
             {"\xef\xbb\xbf" + awkwardLog(), "\xff\xfe" + encoded(awkwardLog(), Encoding::Utf16Le)}) {
            LogDesk desk;
            LogSet logs = desk.read("");
            for (std::size_t at = 0; at < text.size(); at += 1777) {
                appendTo(desk.path() / "Client.log", text.substr(at, 1777));
                QCOMPARE(*catchUp(logs), LogChange::Grown);
            }
            QCOMPARE(*catchUp(logs), LogChange::None);
            const LogSet whole = *LogDesk::open(desk.path());
            QVERIFY(recordingOf(logs) == recordingOf(whole));
            QVERIFY(logs.logs[0].scan->tally == whole.logs[0].scan->tally);
            QCOMPARE(logs.logs[0].scan->index.lineCount(), whole.logs[0].scan->tally.lines);
        }
    }

    void aRotatedOrTruncatedLogIsReadAnew() {
        LogDesk desk;
        LogSet logs = desk.read(blackTeleport(0));
        std::filesystem::rename(desk.path() / "Client.log", desk.path() / "Client-backup-1.log");
        QCOMPARE(*catchUp(logs), LogChange::None);
        desk.write("Client.log", blackTeleport(5000, 6) + blackTeleport(9000, 7));
        QCOMPARE(*catchUp(logs), LogChange::Replaced);
        QCOMPARE(recordingOf(logs).events[0].integer(Field::TeleportId), 6);
        const LogSet stale = logs;
        desk.write("Client.log", "x\n");
        QCOMPARE(readLine(stale.logs[0], 9, 100).text, "");
        QCOMPARE(*catchUp(logs), LogChange::Replaced);
        QCOMPARE(logs.logs[0].scan->tally.lines, 1);
    }

    void readingCanBeCancelled() {
        LogDesk desk;
        std::stop_source stop;
        int reports = 0;
        const JobControl control{1, stop.get_token(),
                                 [&](double /*share*/) { reports += stop.request_stop() ? 1 : 2; }};
        QCOMPARE(LogDesk::open(desk.write("a.log", awkwardLog()), {}, control).error().cause.id(), "logs.cancelled");
        QCOMPARE(reports, 1);
    }
};

WAYGATE_TEST(ScannerTest)

} // namespace waygate

#include "scanner_test.moc"
