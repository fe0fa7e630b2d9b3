#include "editor/logs/input/log_inputs.h"
#include "editor/logs/set/player_names.h"
#include "tests/editor/logs/log_testing.h"

namespace waygate {
namespace {

QString namesOf(const Result<LogSet>& logs) {
    if (!logs) {
        return QString::fromStdString(logs.error().words());
    }
    std::string names;
    for (const ClientLog& log : logs->logs) {
        names += log.player + "=" + log.file.name + "(" + std::to_string(log.scan->hits.size()) + ") ";
    }
    return QString::fromStdString(names);
}

} // namespace

class InputsTest : public QObject {
    Q_OBJECT
    const std::string log_ = test::blackTeleport(0);
    const std::string picture_ = "\x89PNG\r\n\x1a\n" + std::string(99, '\1');

private slots:
    void namesakesAreToldApartByTheirFolders() {
        test::LogDesk desk;
        desk.write("pc/Saved/Logs/Client.log", log_);
        desk.write("手机/Saved/Logs/Client.log", log_);
        QCOMPARE(namesOf(desk.open(desk.path())), "pc=pc/Saved/Logs/Client.log(5) 手机=手机/Saved/Logs/Client.log(5) ");
    }

    void twoClientsOnEachOfTwoMachinesAreFourPlayers() {
        const std::vector<NamedLog> logs{{"a/Client.log"}, {"a/Client_2.log"}, {"b/Client.log"}, {"b/Client_2.log"}};
        QCOMPARE(playersOf(logs), (std::vector<std::string>{"a/Client", "a/Client_2", "b/Client", "b/Client_2"}));
    }

    void aLogMayNameItsPlayerAndIsReadOnce() {
        test::LogDesk desk;
        const std::vector inputs{desk.write("x.LOG", test::scriptLine(0, "[Waygate] session started [player: scout]")),
                                 desk.path()};
        QCOMPARE(namesOf(openLogs(inputs, {})), "scout=x.LOG(1) ");
    }

    void archivesAreOpenedEvenInsideArchives() {
        test::LogDesk desk;
        QByteArray bytes = QByteArray::fromStdString(test::zipOf({{"b/Client.log", log_},
                                                                  {"readme.txt", "hi"},
                                                                  {"__MACOSX/b/._Client.log", picture_},
                                                                  {"@@/Client.log.gz", test::gzipOf(log_)},
                                                                  {"shot.log", picture_},
                                                                  {"c.zip", test::zipOf({{"Client.log", log_}})}}));
        const auto zip = desk.write("bug.zip", bytes.replace("@@/", "\xbc\xd7/").toStdString()); // a name in GBK
        std::filesystem::path spool;
        {
            const Result<LogSet> logs = desk.open(zip);
            QCOMPARE(namesOf(logs),
                     "b=bug.zip/b/Client.log(5) c=bug.zip/c.zip/Client.log(5) 甲=bug.zip/甲/Client.log.gz(5) ");
            QCOMPARE(logs->unreadable.size(), 1U);
            QVERIFY(logs->unreadable[0].file.ends_with("bug.zip/shot.log"));
            spool = logs->logs[0].file.text;
            QVERIFY(std::filesystem::exists(spool));
        }
        QVERIFY(!std::filesystem::exists(spool));
        QCOMPARE(firstLines(zip).size(), 5U);
        QCOMPARE(namesOf(desk.open(desk.write("one.log.gz", test::gzipOf(log_)))), "one=one.log.gz(5) ");
        QCOMPARE(namesOf(desk.open(desk.write("phone.zip", test::zipOf({{"logcat.txt", log_}})))),
                 "logcat=phone.zip/logcat.txt(5) ");
    }

    void badInputIsRefusedByName() {
        test::LogDesk desk;
        const auto cause = [&](const std::filesystem::path& input) {
            const Error error = desk.open(input).error();
            return error.file.find(input.filename().string()) == std::string::npos ? "unnamed"
                                                                                   : std::string(error.cause.id());
        };
        QCOMPARE(cause(desk.path()), "logs.none_inside");
        QCOMPARE(cause(desk.path() / "absent.log"), "logs.missing");
        QCOMPARE(cause(desk.write("shot.log", picture_)), "logs.not_text");
        QCOMPARE(cause(desk.write("noise.log", test::gzipOf(log_ + log_).substr(10))), "logs.not_text");
        QCOMPARE(cause(desk.write("empty.zip", test::zipOf({{"a.png", picture_}}))), "logs.none_inside");
        QCOMPARE(cause(desk.write("cut.gz", test::gzipOf(log_).substr(0, 60))), "logs.archive_damaged");
        std::string deep = test::zipOf({{"a.log", log_}});
        for (int depth = 0; depth < 3; ++depth) {
            deep = test::zipOf({{"a.zip", deep}});
        }
        QCOMPARE(cause(desk.write("deep.zip", deep)), "logs.archive_depth");
    }

    void anArchiveThatUnpacksWithoutEndIsRefused() {
        test::LogDesk desk;
        const std::string member = test::gzipOf(std::string(4 << 20, 'a'));
        std::string bomb;
        for (int copy = 0; copy < 80; ++copy) {
            bomb += member;
        }
        QCOMPARE(desk.open(desk.write("bomb.gz", bomb)).error().cause.id(), "logs.archive_size");
    }

    void offsetsMoveALogOnTheSharedClock() {
        test::LogDesk desk;
        desk.write("a.log", test::blackTeleport(2000));
        desk.write("b.log", test::blackTeleport(2500));
        LogSet logs = *desk.open(desk.path());
        QCOMPARE(startTimesMs(logs), (std::vector<Millis>{0, 500}));
        logs.logs[1].offsetMs = -800;
        QCOMPARE(startTimesMs(logs), (std::vector<Millis>{300, 0}));
        const Recording recording = recordingOf(logs);
        QVERIFY(std::ranges::is_sorted(recording.events, {}, &Event::timeMs));
        QCOMPARE(recording.events.front().source, 1);
    }
};

WAYGATE_TEST(InputsTest)

} // namespace waygate

#include "inputs_test.moc"
