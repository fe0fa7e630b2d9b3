#include "editor/base/translation.h"
#include "runtime/config/project.h"
#include "tests/editor/triage/play_test_folder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <numeric>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace waygate::test {
namespace {

Result<PlayTest> readInto(const std::filesystem::path& file, const std::filesystem::path& input,
                          const LogRules& rules = {}) {
    Result<PlayTestFile> saved = PlayTestFile::open(file);
    return saved ? readPlayTest({&input, 1}, rules, {}, &*saved) : saved.error();
}

bool isWhole(const std::filesystem::path& file) {
    std::string answer;
    Database(file, Database::Opening::Existing).run("PRAGMA integrity_check", {}, [&](SqlRow& row) {
        answer += row.text();
    });
    return answer == "ok";
}

/// The command, which may write no file larger than `mostBytes`.
class TriageRun : public QProcess {
public:
    explicit TriageRun(const std::vector<std::filesystem::path>& words,
                       [[maybe_unused]] std::uint64_t mostBytes = UINT64_MAX) {
        QStringList given{"triage", "--language", "en"};
        for (const std::filesystem::path& word : words) {
            given << fromPath(word);
        }
#ifdef Q_OS_UNIX
        setChildProcessModifier([mostBytes] {
            const rlimit limit{mostBytes, mostBytes};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
#endif
        start(fromPath(programPath("waygate")), given);
    }

    int status() { return waitForFinished(120'000) ? exitCode() : -1; }
};

} // namespace

class SavedFileTest : public QObject {
    Q_OBJECT
private slots:
    void filesOfSeveralMachinesMergeToOneRun() {
        ScratchFolder scratch;
        const std::filesystem::path first = writePlayers(scratch, "first", 0, 30);
        const std::filesystem::path second = writePlayers(scratch, "second", 20, 50);
        scratch.write("second/a_copy.log", playerLog(0));
        scratch.write("second/empty.log", "");
        const std::filesystem::path a = scratch.path() / "a.db";
        const std::filesystem::path b = scratch.path() / "b.db";
        QVERIFY(readInto(a, first) && readInto(b, second));
        PlayTest whole = readAll({first, second});
        QCOMPARE(whole.sessions.size(), 50U);
        QVERIFY(readInto(scratch.path() / "whole.db", first) && readInto(scratch.path() / "whole.db", second));
        const PlayTest wanted = readAll({scratch.path() / "whole.db"});
        for (auto& [digest, session] : whole.sessions) {
            session.place.path = session.place.safePath();
        }
        QCOMPARE(wanted.sessions, whole.sessions);
        for (const PlayTest& merged : {readAll({a, b}), readAll({b, a, b})}) {
            QCOMPARE(merged.sessions, wanted.sessions);
            QCOMPARE(merged.unreadable, wanted.unreadable);
            QCOMPARE(merged.unreadable.size(), 1U);
        }
    }

    void aSecondRunJudgesOnlyWhatIsNew() {
        ScratchFolder scratch;
        const std::filesystem::path file = scratch.path() / "new/saved.db";
        scratch.write("logs/pc12/Client.log", "");
        QCOMPARE(readInto(file, writePlayers(scratch, "logs", 0, 10))->unreadable.size(), 1U);
        const std::filesystem::path folder = writePlayers(scratch, "logs", 10, 15);
        QCOMPARE(readInto(file, folder)->alreadySaved, 10);
        QCOMPARE(loadPlayTest(file)->sessions.size(), 15U);
        QVERIFY(loadPlayTest(file)->unreadable.empty());

        // Other rules judge every log again, in place of what the file had.
        const LogRules rules{.rules = {{.event = "stall_alarm", .prefixes = {"signed in"}}}};
        const Result<PlayTest> again = readInto(file, folder, rules);
        QCOMPARE(again->alreadySaved, 0);
        const Result<PlayTest> saved = loadPlayTest(file);
        QCOMPARE(saved->sessions.size(), 15U);
        QCOMPARE(saved->sessions.begin()->second.reading, again->reading);
        QCOMPARE(Database(file, Database::Opening::Existing).integerOf("SELECT count(*) FROM teleports"),
                 std::accumulate(
                     again->sessions.begin(), again->sessions.end(), std::int64_t{},
                     [](std::int64_t sum, const auto& each) { return sum + std::ssize(each.second.teleports); }));
    }

    void twoRunsMaySaveAtOnce() {
        ScratchFolder scratch;
        const std::filesystem::path file = scratch.path() / "saved.db";
        TriageRun first({writePlayers(scratch, "first", 0, 200), "--save", file});
        TriageRun second({writePlayers(scratch, "second", 150, 160), "--save", file});
        QCOMPARE(std::pair(first.status(), second.status()), std::pair(1, 1));
        QCOMPARE(loadPlayTest(file)->sessions.size(), 200U);
    }

    void aFullDiskOrAKillLeavesTheFileWhole() {
        ScratchFolder scratch;
        const std::filesystem::path file = scratch.path() / "saved.db";
        QVERIFY(readInto(file, writePlayers(scratch, "logs", 0, 10)));
        const std::filesystem::path folder = writePlayers(scratch, "logs", 10, 600);
#ifdef Q_OS_UNIX
        TriageRun full({folder, "--save", file}, std::filesystem::file_size(file) + 20'000);
        QCOMPARE(full.status(), 2);
        QVERIFY(full.readAllStandardError().contains("The file keeps what it had"));
        QVERIFY(isWhole(file) && loadPlayTest(file)->sessions.size() >= 10);
#endif

        // A reader keeps the run from finishing its transaction, so the kill comes in the middle of it.
        {
            Database reader(file, Database::Opening::Existing);
            reader.runScript("BEGIN; SELECT count(*) FROM sessions");
            TriageRun killed({folder, "--save", file});
            QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(file.string() + "-journal"), 20'000);
            killed.kill();
            QVERIFY(killed.waitForFinished());
        }
        QVERIFY(loadPlayTest(file)->sessions.size() >= 10 && isWhole(file));
        QCOMPARE(TriageRun({folder, "--save", file}).status(), 1);
        QCOMPARE(summarise(*loadPlayTest(file), {}).groups.at(0).sessions, (Proportion{120, 600}));
    }

    void aFileOfAnotherKindIsLeftAsItIs() {
        ScratchFolder scratch;
        const std::filesystem::path folder = writePlayers(scratch, "logs", 0, 3);
        const std::filesystem::path other = scratch.path() / "other.db";
        const std::filesystem::path newer = scratch.path() / "newer.db";
        Database(other, Database::Opening::OrNew).runScript("CREATE TABLE bugs (id)");
        QVERIFY(readInto(newer, folder));
        const std::filesystem::path cut = scratch.write("cut.db", readBytes(newer).substr(0, 9000));
        Database(newer, Database::Opening::Existing).runScript("PRAGMA user_version = 2");
        for (const std::filesystem::path& file :
             {other, newer, cut, scratch.write("one.db", "x"), folder / "pc0/Client.log"}) {
            const std::string before = readBytes(file);
            QCOMPARE(TriageRun({folder, "--save", file, "--force"}).status(), 2);
            QVERIFY(!loadPlayTest(file));
            QCOMPARE(readBytes(file), before);
        }
        QCOMPARE(loadPlayTest(newer).error().cause.id(), "triage.newer_file");
        QCOMPARE(TriageRun({folder, "--html", folder / "pc0/Client.log", "--force"}).status(), 2);
        QCOMPARE(TriageRun({folder, "--html", scratch.path() / "both", "--save", scratch.path() / "both"}).status(), 2);
    }

    void itHoldsNoUserOrAccount() {
        ScratchFolder scratch;
        const std::filesystem::path file = scratch.path() / "saved.db";
        scratch.write("home/marta/empty.log", "");
        scratch.write("home/marta/lost.log",
                      engineLine(0, "LogLoad: LoadMap: 10.9.8.7:7777/Game/Maps/Docks?Token=f00dfeed1234"));
        QVERIFY(readInto(file, writePlayers(scratch, "home/marta", 0, 5)));
        for (const char* secret : {"marta", "uid", "10.9.8.7", "f00dfeed"}) {
            QVERIFY2(readBytes(file).find(secret) == std::string::npos, secret);
        }
    }

    void oneFileMayHoldBothBuilds() {
        ScratchFolder scratch;
        const std::filesystem::path file = scratch.path() / "saved.db";
        QVERIFY(readInto(file, writePlayers(scratch, "old", 0, 40, "CL-1")));
        TriageRun run(
            {file, writePlayers(scratch, "new", 0, 50, "CL-2"), "--save", file, "--against-build", "CL-1", "--json"});
        QCOMPARE(run.status(), 0);
        const QJsonObject report = QJsonDocument::fromJson(run.readAllStandardOutput()).object();
        QCOMPARE(std::pair(report["sessions"].toInt(), report["against"]["sessions"].toInt()), std::pair(50, 40));
        QCOMPARE(report["groups"][0]["change"], "same");
        QVERIFY(!report["cannot_tell"].toArray().isEmpty());
        TriageRun unknown({file, "--build", "CL-3"});
        QCOMPARE(unknown.status(), 2);
        QVERIFY(unknown.readAllStandardError().contains("CL-1, CL-2"));
    }
};

WAYGATE_TEST(SavedFileTest)

} // namespace waygate::test

#include "saved_file_test.moc"
