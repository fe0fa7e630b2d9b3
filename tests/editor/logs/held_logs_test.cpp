#include "editor/logs/set/log_follow.h"
#include "tests/editor/logs/log_testing.h"
#include "tests/support/held_file.h"

namespace waygate {

class HeldLogsTest : public QObject {
    Q_OBJECT
private slots:
    void aLogThatTheGameHoldsIsReadAndFollowed_data() {
        QTest::addColumn<bool>("utf16");
        QTest::newRow("UTF-8") << false;
        QTest::newRow("UTF-16") << true;
    }

    void aLogThatTheGameHoldsIsReadAndFollowed() {
        QFETCH(const bool, utf16);
        const Encoding encoding = utf16 ? Encoding::Utf16Le : Encoding::Utf8;
        const test::LogDesk desk;
        test::HeldFile game(desk.path() / "Client.log");
        QVERIFY(game.append(encodeText(test::blackTeleport(0), {encoding, 2})));
        Result<LogSet> logs = test::LogDesk::open(desk.path());
        QVERIFY2(logs, logs.error().words().c_str());
        QCOMPARE(logs->logs[0].scan->hits.size(), 5U);

        QVERIFY(game.append(encodeText(test::blackTeleport(20'000), {encoding})));
        QCOMPARE(*catchUp(*logs, {}), LogChange::Grown);
        QCOMPARE(logs->logs[0].scan->hits.size(), 10U);
    }

    void theGameRotatesALogWhileItIsRead() {
        test::LogDesk desk;
        const std::filesystem::path file = desk.write("Client.log", "old");
        FileReader reader(file);
        std::error_code problem;
        std::filesystem::rename(file, desk.path() / "Client-backup.log", problem);
        QVERIFY2(!problem, problem.message().c_str());
        QVERIFY(test::HeldFile(file).append("new"));
        QCOMPARE(reader.read({0, 10}), "old");
        QVERIFY(std::filesystem::remove(desk.path() / "Client-backup.log", problem));
    }

    void theGameOpensALogThatIsBeingRead() {
        test::LogDesk desk;
        FileReader reader(desk.write("Client.log", "one"));
        QVERIFY(test::HeldFile(desk.path() / "Client.log").append(" two"));
        QCOMPARE(reader.read({0, 10}), "one two");
    }

    void aChangeWithinOneSecondIsSeen() {
        test::LogDesk desk;
        const std::filesystem::path file = desk.write("a.obj", "same size");
        const auto stampAt = [&](qint64 sinceEpochMs) {
            QFile changed(file);
            const bool set =
                changed.open(QIODevice::ReadWrite) &&
                changed.setFileTime(QDateTime::fromMSecsSinceEpoch(sinceEpochMs), QFile::FileModificationTime);
            changed.close();
            return set ? stampOf(file) : std::nullopt;
        };
        QVERIFY(stampAt(1'700'000'000'100) != stampAt(1'700'000'000'200));
        QVERIFY(!stampOf(desk.path() / "none"));
    }
};

WAYGATE_TEST(HeldLogsTest)

} // namespace waygate

#include "held_logs_test.moc"
