#include "editor/base/file_writing.h"
#include "editor/session/trace_file.h"
#include "runtime/json/json_line.h"
#include "tests/support/stories/stories.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

namespace waygate::test {
namespace {

Trace sampleTrace(std::string_view id) {
    return traceOf(simulateInSample(id).recording, sampleProject(), *findById(sampleProject().scenarios, id));
}

std::string problemOf(const std::string& text) {
    return parseTrace(text, "t").error().words();
}

} // namespace

class TraceTest : public QObject {
    Q_OBJECT
private slots:
    void aTraceOpensWithoutItsProject() {
        const Trace trace = sampleTrace("dungeon_round_trip");
        QCOMPARE(trace.levels.size(), 2U);
        ScratchFolder folder;
        QVERIFY(writeFile(folder.path() / "run.txt", traceText(trace)));
        QVERIFY(isTraceFile(folder.path() / "run.txt"));
        QVERIFY(*loadTrace(folder.path() / "run.txt") == trace);
        QVERIFY(!isTraceFile(folder.write("Client.log", "LogInit: Display: waygate_trace")));
    }

    void aTraceSurvivesAnEditorOnWindows() {
        const Trace trace = sampleTrace("flow_fly");
        const QString text = QChar(0xFEFF) + QString::fromStdString(traceText(trace)).replace("\n", "\r\n") + "\r\n";
        ScratchFolder folder;
        const std::string_view utf16(reinterpret_cast<const char*>(text.utf16()),
                                     static_cast<std::size_t>(text.size()) * 2);
        for (const auto& file : {folder.write("utf8", text.toStdString()), folder.write("utf16", utf16)}) {
            QVERIFY(isTraceFile(file));
            QVERIFY(*loadTrace(file) == trace);
        }
    }

    void aBadTraceNamesItsLine() {
        const std::string head = "{\"waygate_trace\":1,\"events\":2}\n{\"part\":\"source\",\"player\":\"a\"}\n";
        const std::string event = "{\"t\":0,\"event\":\"stall_alarm\"}\n";
        QCOMPARE(problemOf(""), "t:1: this is not a Waygate trace");
        QCOMPARE(problemOf("{\"waygate_trace\":2}"), "t:1: this trace has format 2, and this Waygate reads format 1");
        QCOMPARE(problemOf(head + event + "{\"t\":5,\"ev"), "t:4: the trace is cut off: it has 1 of its 2 events");
        QCOMPARE(problemOf(head + "{\"t\":0,\"event\":\"warp\"}\n"), "t:3: there is no event \"warp\"");
        QCOMPARE(problemOf(head + "{\"t\":0,\"event\":\"stall_alarm\",\"waitedMs\":\"x\"}"),
                 "t:3: \"waitedMs\" has a value of the wrong type");
        QVERIFY(problemOf(head + "{\"t\":0,\"event\":\"stall_alarm\",\"of\":1}")
                    .starts_with("t:3: the event is of player 1"));
        QVERIFY(problemOf(head + "oops\n" + event).starts_with("t:3: this is not a JSON object"));
        QVERIFY(parseTrace(head + "{\"part\":\"of a newer version\"}\n" + event + event, "t"));
    }

    void jsonLinesAreReadAsOthersWriteThem() {
        const Result<JsonLine> line =
            JsonLine::parse(R"( { "a" : "\u65c5\ud83d\ude00\/\n", "b": [1, -2.5, 3e2], "c": {"d": [null, true]} } )");
        QCOMPARE(line->text("a"), "旅😀/\n");
        QCOMPARE(JsonLine::parse("{\"t\":5.0}")->integer("t"), 5);
        QVERIFY(*line->find("b") == JsonValue(Vec3{1, -2.5, 300}));
        for (const std::string& bad :
             std::vector<std::string>{"{", "{}x", "{\"a\":}", "{\"a\":1,}", "{\"a\":\"\\", "{\"a\":\"\\u12\"}",
                                      "{\"a\":1e999}", "{\"a\":" + std::string(100000, '[')}) {
            QVERIFY2(!JsonLine::parse(bad), bad.substr(0, 20).c_str());
        }
    }
};

WAYGATE_TEST(TraceTest)

} // namespace waygate::test

#include "trace_test.moc"
