#include "tests/app/cli/waygate_program.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTcpSocket>

namespace waygate::test {
namespace {

/// `waygate listen` on a free loopback port.
class ListeningProgram {
public:
    explicit ListeningProgram(const QStringList& more) {
        program_.setReadChannel(QProcess::StandardError);
        program_.start(ProgramArgument(programPath("waygate")).text,
                       QStringList{"listen", "--port", "0", "--json"} + more);
        waitFor("\n");
        peer.connectToHost(QHostAddress::LocalHost,
                           QRegularExpression(R"(127\.0\.0\.1:(\d+))").match(errors_).captured(1).toUShort());
    }

    bool waitFor(const QString& words) {
        while (!errors_.contains(words) && program_.waitForReadyRead()) {
            errors_ += program_.readAll();
        }
        return errors_.contains(words);
    }

    bool send(const QByteArray& bytes) {
        return peer.waitForConnected() && peer.write(bytes) > 0 && peer.waitForBytesWritten();
    }
    void interrupt() { program_.terminate(); }

    ProgramResult result() {
        const bool ended = program_.waitForFinished() && program_.exitStatus() == QProcess::NormalExit;
        return {ended ? program_.exitCode() : -1, program_.readAllStandardOutput(), errors_ + program_.readAll()};
    }

    QTcpSocket peer;

private:
    QProcess program_;
    QString errors_;
};

} // namespace

class ListenCommandTest : public QObject {
    Q_OBJECT
private slots:
    void aPipedLogGivesWhatDiagnoseDoes() {
        ScratchFolder folder;
        const std::filesystem::path log = folder.path() / "client.log";
        runWaygate({"run", sourcePath("samples/project"), "incident_twenty_try_release", "--log", log});
        ListeningProgram listening({"--once", "--trace", ProgramArgument(folder.path() / "live.wgtrace").text});
        QVERIFY(listening.send(QByteArray::fromStdString(readBytes(log))));
        listening.peer.disconnectFromHost();

        const ProgramResult live = listening.result();
        const ProgramResult read = runWaygate({"diagnose", log, "--json"});
        QCOMPARE(live.exitCode, 1);
        QCOMPARE(live.findingCodes(), read.findingCodes());
        QCOMPARE(live.json().value("mask_paths"), read.json().value("mask_paths"));
        QCOMPARE(live.json().value("episodes")[0]["start_ms"], read.json().value("episodes")[0]["start_ms"]);
        QVERIFY(readBytes(folder.path() / "live.wgtrace").find("probe_gave_up") != std::string::npos);
    }

#ifndef Q_OS_WIN
    void anInterruptPrintsTheReport() {
        ListeningProgram listening({});
        QVERIFY(
            listening.send("{\"waygate\":1,\"player\":\"mei\"}\n{\"t\":9,\"event\":\"map_load_started\"}\ngarbled\n"));
        QVERIFY(listening.waitFor("mei connected"));
        listening.interrupt();
        const ProgramResult result = listening.result();
        QCOMPARE(result.findingCodes(), QStringList{"unfinished"});
        QVERIFY2(result.errors.contains("Events: 1, dropped: 0, bad lines: 1."), qPrintable(result.errors));
    }
#endif

    void aWrongCallListensNowhere() {
        QCOMPARE(runWaygate({"listen", "--port", "70000"}).exitCode, 2);
        QVERIFY(runWaygate({"listen", "--port", "many"}).errors.contains("not a whole number"));
        QVERIFY(runWaygate({"listen", "--port", "0", "--push"}).errors.contains("--project"));
    }
};

WAYGATE_TEST(ListenCommandTest)

} // namespace waygate::test

#include "listen_command_test.moc"
