#include "editor/base/clock_text.h"
#include "editor/base/escaping.h"
#include "editor/base/file_writing.h"
#include "editor/report/csv_report.h"
#include "editor/report/html_report.h"
#include "editor/report/json_report.h"
#include "editor/report/junit_report.h"
#include "editor/report/text_report.h"
#include "editor/session/judge/analyser.h"
#include "editor/session/session_sources.h"
#include "tests/support/stories/stories.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace waygate::test {
namespace {

constexpr std::string_view awkwardName = "=<b onclick='x'>\"&,\x1b[2J\xff名";

Recording leakOfAwkwardPlayer() {
    Recording recording = story("0 teleport_started reason=portal\n10 black_opened owner=teleport\n"
                                "900 teleport_finished\n9000 black_closed owner=teleport");
    recording.sources[0] = {std::string(awkwardName), "C:/Users/Mei Lin/Saved/Client.log"};
    return recording;
}

bool holds(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

QJsonObject parsedReport(const Report& report, const Translator& translator = {}) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(jsonReport(report, translator))).object();
}

} // namespace

class ReportsTest : public QObject {
    Q_OBJECT
private slots:
    void jsonHasNullForWhatDidNotHappen() {
        const QJsonObject json = parsedReport(analyse(leakOfAwkwardPlayer()));
        const QJsonObject episode = json.value("episodes").toArray().first().toObject();
        for (const char* key : {"flow", "level", "position", "yaw", "moved_ms", "ground_confirmed_ms", "unlocked_ms"}) {
            QVERIFY2(episode.value(key).isNull(), key);
        }
        QCOMPARE(episode.value("player").toString(), "=<b onclick='x'>\"&,\x1b[2J\uFFFD名");
        QCOMPARE(episode.value("masks").toArray().first().toObject(),
                 (QJsonObject{{"cover", "black"}, {"owner", "teleport"}, {"from_ms", 10}, {"to_ms", 9000}}));
        QCOMPARE(json.value("findings")[0]["evidence"][0]["line"].toInt(), 2);
    }

    void onlySentencesAreTranslated() {
        const QJsonObject json = parsedReport(analyse(leakOfAwkwardPlayer()), [](const Text&) { return "译"; });
        QCOMPARE(json.value("findings")[0]["message"].toString(), "译");
        QCOMPARE(json.value("findings")[0]["code"].toString(), "mask_leak");
        QCOMPARE(json.value("episodes")[0]["outcome"].toString(), "completed");
    }

    void checksAndExplorationsShareTheShape() {
        Report report;
        report.findings.push_back(
            {.code = "no_ground", .file = "levels/a.yaml", .line = 7, .object = "gate", .fixPosition = Vec3{1, 2, 3}});
        report.exploration = {20, 1, {{"drop", 4}}};
        const QJsonObject json = parsedReport(report);
        QCOMPARE(json.value("findings")[0]["fix"]["position"].toArray(), (QJsonArray{1, 2, 3}));
        QCOMPARE(json.value("faults")["drop"].toInt(), 4);
        QVERIFY(json.value("episodes").isArray() && json.value("players").isArray() && json.value("logs").isArray());
        QVERIFY(holds(textReport(report), "error no_ground  levels/a.yaml:7  gate"));
    }

    void usersTextStaysText() {
        const Recording recording = leakOfAwkwardPlayer();
        const Report report = analyse(recording);
        const Session session({}, {recording});
        const std::string page = htmlReport(session, {.note = "</table><script>"});
        for (const std::string& output :
             {textReport(report), jsonReport(report), episodesCsv(session), junitReport(report, "run"), page}) {
            QVERIFY(!holds(output, "\x1b") && !holds(output, "\xff") && holds(output, "名"));
        }
        QVERIFY(!holds(page, "<script") && !holds(page, "<b onclick") && holds(page, "&lt;/table&gt;&lt;script&gt;"));
        QVERIFY(holds(episodesCsv(session), ",\"'=<b onclick='x'>\"\"&,\\x1b[2J"));
        QCOMPARE(harmlessText("a\xe2\x80\xa8z\xc2\x9b\r"), "a\\u2028z\\x9b\\x0d");
        QCOMPARE(csvCell("  @SUM(A1)"), "'  @SUM(A1)");
    }

    void junitFailsOneCaseForEachError() {
        QXmlStreamReader xml(QByteArray::fromStdString(junitReport(analyse(leakOfAwkwardPlayer()), awkwardName)));
        QStringList failed;
        QString testCase;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"testcase") {
                testCase = xml.attributes().value("name").toString();
            } else if (xml.isStartElement() && xml.name() == u"failure") {
                failed.append(testCase);
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(failed, QStringList{"mask_leak"});
    }

    void exportsHideTheUsersFolderUnlessToldNotTo() {
        const Session raw({}, {leakOfAwkwardPlayer()});
        const SharedSession redacted = copyToExport(raw, Privacy::Redacted);
        QVERIFY(!holds(episodesCsv(*redacted), "Mei Lin") && !holds(traceText(*redacted), "Mei Lin"));
        QVERIFY(holds(episodesCsv(raw), "Mei Lin") && holds(traceText(raw), "Mei Lin"));
    }

    void everyFormStatesTheSameConclusion() {
        for (const auto& [lines, conclusion, words] : std::initializer_list<std::array<const char*, 3>>{
                 {"0 teleport_started\n9 stall_alarm", "fault", "A fault was found."},
                 {"0 teleport_started\n9 teleport_finished", "nothing_found",
                  "Nothing was found in what could be judged."},
                 {"0 teleport_requested\n9 teleport_requested", "not_judged", "Nothing could be judged."},
                 {"0 record_ended", "not_judged", "Nothing could be judged. No evidence"}}) {
            const Session session({}, {story(lines)});
            QCOMPARE(parsedReport(session.report())["conclusion"].toString(), conclusion);
            for (const std::string& output : {textReport(session.report()), jsonReport(session.report()),
                                              episodesCsv(session), htmlReport(session)}) {
                QVERIFY2(holds(output, words), output.c_str());
            }
        }
    }

    void aHugeEpisodeMakesASmallPage() {
        std::string lines = "0 teleport_started\n0 loading_opened";
        for (int ms = 1; ms < 20000; ++ms) {
            const std::string at = "\n" + std::to_string(ms * 50);
            lines.append(at)
                .append(ms % 2 == 0 ? " black_closed" : " black_opened")
                .append(" owner=o" + std::to_string(ms / 2 % 40));
            lines.append(at).append(" load_done_sent").append(at).append(" stall_alarm");
        }
        const Recording recording = story(lines);
        const std::string page = htmlReport(Session({}, {recording}), {.episodes = {0}});
        QVERIFY2(page.size() < 1000000, qPrintable(QString::number(page.size())));
        QVERIFY(holds(page, "<svg") && !holds(page, "src=") && !holds(page, "href=\"http"));
    }

    void aLongReportKeepsWhatWentWrong() {
        std::string lines;
        for (int second = 0; second < 30; ++second) {
            const std::string at = "\n" + std::to_string(second * 1000);
            lines.append(at)
                .append(" teleport_started")
                .append(second == 25 ? at + " stall_alarm" : "")
                .append(at)
                .append(" teleport_finished");
        }
        const std::string text = textReport(analyse(story(lines)), {.mostEpisodes = 2});
        QVERIFY2(holds(text, "0:25.000  a") && !holds(text, "0:24.000") && holds(text, "Not shown: 28."), text.c_str());
        QCOMPARE(clockText(-3723004), "-1:02:03.004");
    }

    void aReadOnlyFileIsNotReplaced() {
        ScratchFolder folder;
        const std::filesystem::path file = folder.write("report.html", "old");
        QVERIFY(writeFile(file, "new"));
        std::filesystem::permissions(file, std::filesystem::perms::owner_read);
        QVERIFY(!writeFile(file, "newer"));
        QCOMPARE(readBytes(file), "new");
    }
};

WAYGATE_TEST(ReportsTest)

} // namespace waygate::test

#include "reports_test.moc"
