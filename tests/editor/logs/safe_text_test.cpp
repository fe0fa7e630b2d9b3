#include "editor/logs/privacy/redactor.h"
#include "editor/logs/privacy/safe_text.h"
#include "tests/support/test_registry.h"

namespace waygate::test {

class SafeTextTest : public QObject {
    Q_OBJECT

private slots:
    void freeText_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* text, const char* shown = nullptr) {
            QTest::newRow(text) << text << (shown ? shown : text);
        };
        row("UNetConnection::Tick: Connection TIMED OUT. Closing connection.. Elapsed: 60.01, Threshold: 60.00, "
            "IsServer: NO");
        row("Failed to load package '/Game/Maps/Crypt_01.Crypt_01'");
        row("EXCEPTION_ACCESS_VIOLATION reading address 0x0000000000000030");
        row("Name:GameNetDriver Def:GameNetDriver IpNetDriver_0");
        row("Pawn != nullptr && Count == 3");
        row("RemoteAddr: 192.0.2.10:7777, UniqueId: Steam:76561198000000014",
            "RemoteAddr: <hidden>, UniqueId: <hidden>");
        row("lost 192.0.2.10:7777 and eu1.studio.example and 2001:db8::7 and mei@studio.example",
            "lost <address> and <address> and <address> and <address>");
        row("kicked 76561198000000014 with aB3x9Qz7", "kicked <number> with <hidden>");
        row("{\\\"anything\\\":\\\"a b\\\"} colour=dark red size=3",
            "{\\\"anything\\\":\\\"<hidden>\"} colour=<hidden> size=<hidden>");
        row("登录 密码：hunter", "登录 密码：<hidden>");
        row("sent Bearer abcdef", "sent Bearer <hidden>");
        row("[File:C:\\Users\\Mei Lin\\Game\\Hero.cpp] and /home/梅/b", "[File:<path>/Hero.cpp] and <path>");
    }

    void freeText() {
        QFETCH(const QString, text);
        QFETCH(const QString, shown);
        QCOMPARE(QString::fromStdString(safeText(text.toStdString())), shown);
    }

    void aUrlKeepsItsMapAndItsKeys() {
        QCOMPARE(safeUrl("10.1.2.3:7777//Game/M?Name=Mei Lin?listen"), "<address>//Game/M?Name=<hidden>?listen");
        QCOMPARE(safeUrl("steam.76561198000000000"), "<address>");
        QCOMPARE(safeUrl("/ShooterMaps/Maps/L_Expanse"), "/ShooterMaps/Maps/L_Expanse");
    }

    void aTemplateHasNoValue() {
        QVERIFY(templateText("{\"账号\":\"Mei\"}").find("Mei") == std::string::npos);
        QCOMPARE(templateText("Loaded 'Mei' in 2.5 s, File: a.cpp"), "Loaded '<hidden>' in <number> s, File: <hidden>");
    }

    void playersStayApart() {
        Event event{.kind = EventKind::TeleportStarted,
                    .fields = {{Field::Members, "76561198000000014,mei,76561198000000015,76561198000000014"}}};
        Redactor().redact(event);
        QCOMPARE(event.text(Field::Members), "player_1,mei,player_2,player_1");
    }
};

WAYGATE_TEST(SafeTextTest)

} // namespace waygate::test

#include "safe_text_test.moc"
