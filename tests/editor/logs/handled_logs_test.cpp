#include "editor/session/diagnosis.h"
#include "tests/editor/logs/log_testing.h"

namespace waygate {
namespace {

QByteArray sampleLog() {
    return QByteArray::fromStdString(test::readBytes(test::sourcePath("samples/logs/party/Client_archer.log")));
}

/// "#" in the margin stands for the line's number.
QByteArray withMargins(const QByteArray& before, const QByteArray& after = {}) {
    QByteArray log;
    int number = 0;
    for (const QByteArray& line : sampleLog().trimmed().split('\n')) {
        log += QByteArray(before).replace('#', QByteArray::number(++number)) + line + after + '\n';
    }
    return log;
}

SharedSession diagnosisOf(const QByteArray& log) {
    test::LogDesk desk;
    return diagnose(*desk.open(desk.write("Client.log", log.toStdString())));
}

} // namespace

/// Logs that went through a search, a ticket or another program on their way here.
class HandledLogsTest : public QObject {
    Q_OBJECT
private slots:
    void aMarginChangesNothing_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::newRow("indented") << withMargins("    ");
        QTest::newRow("quoted") << withMargins("> > ");
        QTest::newRow("grep -n") << withMargins("#:");
        QTest::newRow("grep -rn -C") << withMargins("Saved/Logs/Client_2.log-#-");
        QTest::newRow("cat -n") << withMargins("    #\t");
        QTest::newRow("Notepad++") << withMargins("\t行 #: ");
        QTest::newRow("coloured") << withMargins("\x1b[0m\x1b[1;33m", "\x1b[0m");
        QTest::newRow("a CSV's column") << withMargins("\"", "\"");
    }

    void aMarginChangesNothing() {
        QFETCH(const QByteArray, log);
        const Recording clean = diagnosisOf(sampleLog())->recording();
        QVERIFY(clean.events.size() > 40);
        QVERIFY(diagnosisOf(log)->recording().events == clean.events);
    }

    void aLineThatOnlyQuotesAnotherIsNoEvent() {
        QVERIFY(diagnosisOf(withMargins("LogChat: the player pasted "))->report().episodes.empty());
    }

    void aLogThatNoRuleReadsShowsItsFirstLine_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("shown");
        const QString text = QString::fromUtf8(sampleLog());
        QTest::newRow("question marks") << text.toLatin1() << "Puerts";
        QTest::newRow("RTF") << "{\\rtf1\\ansi " + text.toLatin1() << "{\\";
        QTest::newRow("HTML") << QByteArray("<html><body>Sign in</body>") << "<html><body>";
    }

    void aLogThatNoRuleReadsShowsItsFirstLine() {
        QFETCH(const QByteArray, log);
        QFETCH(const QString, shown);
        const BlindSpot spot = diagnosisOf(log)->report().blindSpots.at(0);
        QCOMPARE(spot.message.id(), "logs.no_match");
        QVERIFY2(QString::fromStdString(spot.message.words()).contains(shown), spot.message.words().c_str());
    }
};

WAYGATE_TEST(HandledLogsTest)

} // namespace waygate

#include "handled_logs_test.moc"
