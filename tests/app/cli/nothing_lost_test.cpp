#include "tests/app/cli/waygate_program.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QProcess>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <csignal>
#include <map>

namespace waygate::test {
namespace {

using Files = std::map<std::string, std::string>;

struct Sample : ScratchFolder {
    Sample() { copyFrom(sourcePath("samples/project")); }
};

/// Hidden files too, except those of Qt's own that a kill can leave.
Files filesOf(const std::filesystem::path& folder) {
    Files files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && (entry.path().extension() == ".yaml" || entry.path().extension() == ".new")) {
            files[entry.path().lexically_relative(folder).string()] = readBytes(entry);
        }
    }
    return files;
}

#ifdef Q_OS_LINUX
Files renamedSample() {
    const Sample project;
    runWaygate({"set", project.path(), "levels.crypt.id", "vault"});
    return filesOf(project.path());
}

bool changesFiles(pid_t child) {
    __ptrace_syscall_info call{};
    ptrace(PTRACE_GET_SYSCALL_INFO, child, sizeof call, &call);
    constexpr std::array<std::uint64_t, 7> changing{SYS_write,    SYS_fdatasync, SYS_linkat,   SYS_renameat,
                                                    SYS_unlinkat, SYS_fchmodat,  SYS_renameat2};
    bool changes = std::ranges::count(changing, call.entry.nr) > 0;
#ifdef SYS_rename
    changes = changes || call.entry.nr == SYS_rename || call.entry.nr == SYS_unlink;
#endif
    return call.op == PTRACE_SYSCALL_INFO_ENTRY && changes;
}

/// Renames a level, and kills the program before its system call of that number that changes a file. False if it ends
/// first.
bool renameAndKill(const std::filesystem::path& project, int step) {
    const std::string program = programPath("waygate").string();
    const pid_t child = fork();
    if (child == 0) {
        ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execl(program.c_str(), "waygate", "set", project.c_str(), "levels.crypt.id", "vault", nullptr);
        _exit(1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ptrace(PTRACE_SETOPTIONS, child, nullptr, PTRACE_O_TRACESYSGOOD);
    while (ptrace(PTRACE_SYSCALL, child, nullptr, nullptr) == 0 && waitpid(child, &status, 0) == child &&
           WIFSTOPPED(status)) {
        if (changesFiles(child) && step-- == 0) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            return true;
        }
    }
    return false;
}
#endif

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private slots:
#ifdef Q_OS_LINUX
    void aSaveThatIsKilledAtAnyStepIsWhollyOldOrWhollyNew() {
        const Files before = filesOf(Sample().path());
        const Files after = renamedSample();
        QVERIFY(std::ranges::count_if(after, [&](const auto& file) {
                    return !before.contains(file.first) || before.at(file.first) != file.second;
                }) > 2);
        std::set<bool> outcomes;
        for (int step = 0;; ++step) {
            const Sample project;
            if (!renameAndKill(project.path(), step)) {
                break;
            }
            // Any command finishes the save, or takes it back.
            QCOMPARE(runWaygate({"set", project.path(), "constants.stall.alarm_interval_ms", ""}).exitCode, 0);
            const Files found = filesOf(project.path());
            QVERIFY2(found == before || found == after, qPrintable(QString::number(step)));
            outcomes.insert(found == after);
        }
        QCOMPARE(outcomes.size(), 2U);
    }

    void aFullDiskChangesNothingAndSaysWhy() {
        const Sample project;
        const Files before = filesOf(project.path());
        QProcess process;
        process.setChildProcessModifier([] {
            const rlimit limit{2048, 2048};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        process.start(programPath("waygate").c_str(),
                      {"set", project.path().c_str(), "levels.crypt.id", "vault", "--language", "en"});
        QVERIFY(process.waitForFinished() && process.exitCode() == 2);
        QVERIFY(process.readAllStandardError().contains("File too large"));
        QVERIFY(filesOf(project.path()) == before);
    }
#endif

    void writersTakeTurns() {
        const Sample project;
        std::array<QProcess, 4> writers;
        const std::array addresses{"levels.harbour.min_z", "levels.crypt.min_z",
                                   "levels.harbour.nodes.to_crypt.teleport_id", "constants.load_done.window_ms"};
        for (std::size_t index = 0; index < writers.size(); ++index) {
            writers[index].start(
                ProgramArgument(programPath("waygate")).text,
                {"set", ProgramArgument(project.path()).text, addresses[index], QString::number(77770 + index)});
        }
        std::string saved;
        for (QProcess& writer : writers) {
            QVERIFY(writer.waitForFinished() && writer.exitCode() == 0);
        }
        for (const auto& [name, bytes] : filesOf(project.path())) {
            saved += bytes;
        }
        for (std::size_t index = 0; index < writers.size(); ++index) {
            QVERIFY(saved.find(std::to_string(77770 + index)) != std::string::npos);
        }
    }

    void anOutputReplacesOnlyItsOwnKind() {
        Sample project;
        const std::filesystem::path file = project.path() / "out" / "file";
        const std::vector<std::vector<ProgramArgument>> calls{
            {"run", project.path(), "flow_fade", "--log", file},
            {"run", project.path(), "flow_fade", "--trace", file},
            {"run", project.path(), "flow_fade", "--chrome-trace", file},
            {"explore", project.path(), "--runs", "1", "--junit", file},
            {"diagnose", sourcePath("samples/logs/party"), "--html", file, "--language", "zh"},
            {"diagnose", sourcePath("samples/logs/party"), "--csv", file},
            {"diagnose", sourcePath("samples/logs/party"), "--project", project.path(), "--reproduce", file}};
        project.write("out/file", "my notes");
        for (std::vector<ProgramArgument> call : calls) {
            const std::string before = readBytes(file);
            QCOMPARE(runWaygate(call).exitCode, 2);
            QCOMPARE(readBytes(file), before);
            call.emplace_back("--force");
            QVERIFY(runWaygate(call).exitCode < 2 && readBytes(file) != before);
            call.pop_back();
            QVERIFY(runWaygate(call).exitCode < 2);
        }
    }

    void anotherPlayersLogIsGuardedToo() {
        Sample project;
        const std::filesystem::path real = project.write("out/Client_b.log", "a real log");
        QCOMPARE(runWaygate(
                     {"run", project.path(), "party_waits_for_the_slowest", "--log", project.path() / "out/Client.log"})
                     .exitCode,
                 2);
        QVERIFY(readBytes(real) == "a real log" && !std::filesystem::exists(project.path() / "out/Client.log"));
    }

    void forceNeverWritesAnInputOrAProjectsPath() {
        Sample project;
        const std::filesystem::path log = project.write("logs/deep/Client.log", "LogInit: hello\n");
        QCOMPARE(runWaygate({"diagnose", project.path() / "logs", "--html", log, "--force"}).exitCode, 2);
        QCOMPARE(
            runWaygate({"run", project.path(), "flow_fade", "--trace", project.path() / "levels/new.yaml", "--force"})
                .exitCode,
            2);
        QCOMPARE(readBytes(log), "LogInit: hello\n");
    }

    void anEditedTableStaysUntilItIsImported() {
        Sample project;
        const std::vector<ProgramArgument> exporting{"export", project.path(), "--out", project.path() / "tables"};
        QCOMPARE(runWaygate(exporting).exitCode, 0);
        const std::filesystem::path table = project.path() / "tables/nodes.csv";
        project.write("tables/nodes.csv",
                      QByteArray::fromStdString(readBytes(table)).replace(",fade,", ",fly,").toStdString());
        QCOMPARE(runWaygate(exporting).exitCode, 2);
        QCOMPARE(runWaygate({"import", project.path(), table}).exitCode, 0);
        QCOMPARE(runWaygate(exporting).exitCode, 0);
    }

    void aProjectWithErrorsIsExportedOnlyByForce() {
        const Sample project;
        QCOMPARE(runWaygate({"set", project.path(), "levels.harbour.nodes.to_crypt.target.position", "[90000, 0, 88]"})
                     .exitCode,
                 0);
        const std::filesystem::path tables = project.path() / "tables";
        const ProgramResult refused = runWaygate({"export", project.path(), "--out", tables, "--json"});
        QVERIFY(refused.exitCode == 1 && refused.findingCodes().contains("no_ground") &&
                !std::filesystem::exists(tables));
        QCOMPARE(runWaygate({"export", project.path(), "--out", tables, "--force"}).exitCode, 0);
    }

    void theFrozenJournalAndLedgerAreStillRead() {
        Sample project;
        project.copyFrom(sourcePath("tests/formats/save_1"));
        QCOMPARE(runWaygate({"run", project.path(), "recovered"}).exitCode, 0);
        const ProgramResult refused = runWaygate({"export", project.path(), "--out", project.path() / "tables"});
        QVERIFY2(refused.errors.contains("was edited after it was exported"), qPrintable(refused.errors));
    }
};

WAYGATE_TEST(NothingLostTest)

} // namespace waygate::test

#include "nothing_lost_test.moc"
