#include "runtime/base/numbers.h"
#include "runtime/base/result.h"
#include "tests/support/test_registry.h"

namespace waygate {

class ValuesTest : public QObject {
    Q_OBJECT
private slots:
    void numbersKeepTheirShortestForm() {
        QCOMPARE(formatNumber(0.1), "0.1");
        QCOMPARE(formatNumber(100000), "100000");
        QCOMPARE(formatNumber(-0.0), "0");
        QCOMPARE(parseInteger("010"), 10);
        QCOMPARE(parseNumber("+1.5"), 1.5);
        for (const char* bad : {"", "nan", "inf", "1,5", "1 ", "+-1", "1e999"}) {
            QVERIFY2(!parseNumber(bad), bad);
        }
    }

    void aTurnedBoxContainsItsSurface() {
        const Box box{{0, 0, 0}, {200, 20, 20}, 90};
        QVERIFY(box.contains({10, 100, 10}));
        QVERIFY(!box.contains({11, 0, 0}));
        QCOMPARE(yawTowardsDeg({}, {0, 5, 0}), 90.0);
        QCOMPARE(yawTowardsDeg({}, {-5, -0.0, 0}), 180.0);
    }

    void argumentsAreNeverExpandedAgain() {
        const Message message = Text("test.pair", "{a} and {b}").with("a", "{b}").with("b", 2);
        QCOMPARE((Error{message, "level.yaml", 7}.words()), "level.yaml:7: {b} and 2");
    }

    void nestedMessagesAreTranslated() {
        const Message message = Text("test.outer", "waits for {what}").with("what", Text("test.inner", "ground"));
        const Translator chinese = [](const Text& text) {
            return std::string_view(text.id) == "test.inner" ? "地面" : "等待{what}";
        };
        QCOMPARE(message.words(chinese), "等待地面");
    }
};

WAYGATE_TEST(ValuesTest)

} // namespace waygate

#include "values_test.moc"
