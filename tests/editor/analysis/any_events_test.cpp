#include "editor/report/chrome_trace.h"
#include "editor/report/csv_report.h"
#include "editor/report/html_report.h"
#include "editor/report/json_report.h"
#include "editor/report/text_report.h"
#include "editor/session/judge/analyser.h"
#include "editor/session/judge/clock_offsets.h"
#include "editor/session/replay/replay.h"
#include "editor/session/reproduce/reproduce.h"
#include "editor/session/trace_file.h"
#include "tests/support/stories/stories.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace waygate::test {
namespace {

FieldValue anyValue(QRandomGenerator& random, FieldType type) {
    constexpr std::array words{"teleport", "reborn", "story", "completed", "superseded",
                               "aborted",  "v2",     "seq3",  "a,b",       ""};
    switch (type) {
    case FieldType::Integer: return std::int64_t{random.bounded(-1, 4)};
    case FieldType::Number: return random.bounded(400) / 4.0;
    case FieldType::Vector: return Vec3{0, 0, 88.0 * random.bounded(2)};
    default: return words.at(random.bounded(static_cast<quint32>(words.size())));
    }
}

Recording anyRecording(quint32 seed) {
    QRandomGenerator random(seed);
    Recording recording{{{"a", "a.log"}, {"b", ""}}};
    Millis nowMs = 0;
    while (recording.events.size() < 250) {
        const EventSpec& spec = eventTable()[random.bounded(static_cast<quint32>(eventTable().size()))];
        nowMs += random.bounded(3) == 0 ? random.bounded(3000) : 0;
        Event& event =
            recording.events.emplace_back(Event{nowMs, spec.kind, {}, static_cast<std::uint16_t>(random.bounded(2))});
        for (const Field field : spec.fields) {
            if (random.bounded(2) == 0) {
                event.set({field, anyValue(random, specOf(field).type)});
            }
        }
    }
    return recording;
}

bool isJson(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).isObject();
}

} // namespace

/// A rule can map any line to any event, so everything downstream must take events in any order.
class AnyEventsTest : public QObject {
    Q_OBJECT
private slots:
    void reportsStaySound() {
        for (quint32 seed = 1; seed <= 300; ++seed) {
            const Recording recording = anyRecording(seed);
            const Report report = analyse(recording);
            QVERIFY(std::ranges::is_sorted(report.episodes, {}, &Episode::startMs));
            for (std::size_t index = 0; index < report.episodes.size(); ++index) {
                const Episode& episode = report.episodes[index];
                QVERIFY2(episode.durationMs().value_or(0) >= 0 && !episode.evidence.empty(),
                         qPrintable(QString::number(seed)));
                for (const std::size_t finding : episode.findings) {
                    QCOMPARE(report.findings.at(finding).episode, index);
                }
                if (const Result<Reproduction> reproduction = reproduce(recording, report, index, sampleProject())) {
                    QVERIFY(!reproduction->scenario.steps.empty());
                }
            }
            QCOMPARE(estimateClockOffsets(recording).size(), 2U);
        }
    }

    void everyViewAndExportCopes() {
        for (quint32 seed = 1; seed <= 30; ++seed) {
            const Recording recording = anyRecording(seed);
            const Report report = analyse(recording);
            const Session session({}, {recording}, report);
            QVERIFY(isJson(jsonReport(report)) && isJson(chromeTrace(session)));
            QVERIFY2(textReport(report).find('{') == std::string::npos, textReport(report).c_str());
            QCOMPARE(std::ranges::count(episodesCsv(session), '\n'),
                     std::max<std::ptrdiff_t>(std::ssize(report.episodes), 1) + 1);
            QVERIFY(htmlReport(session).ends_with("</html>\n"));
            QVERIFY(parseTrace(traceText({recording}), "any")->recording == recording);
            const Replay& replay = session.replay();
            QCOMPARE(replay.stateAfter(0, recording.events.size() - 1).covers(),
                     replay.stateAt(0, replay.endMs()).covers());
        }
    }
};

WAYGATE_TEST(AnyEventsTest)

} // namespace waygate::test

#include "any_events_test.moc"
