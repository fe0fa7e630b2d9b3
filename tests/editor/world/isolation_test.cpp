#include "editor/world/meshes/isolation.h"
#include "tests/support/test_registry.h"

#include <csignal>
#include <thread>

namespace waygate {

class IsolationTest : public QObject {
    Q_OBJECT
private slots:
    void anAnswerOfAnySizeComesBack() {
        for (const std::size_t size : {0U, 5U, 3'000'000U}) {
            QVERIFY(runIsolated([size] { return std::string(size, 'w'); }, std::chrono::minutes(1)) ==
                    std::string(size, 'w'));
        }
    }

    void whatGoesWrongStaysThere() {
        const auto survives = [](const std::function<void()>& mishap, std::chrono::milliseconds timeLimit) {
            return runIsolated(
                       [&] {
                           mishap();
                           return std::string("done");
                       },
                       timeLimit)
                .has_value();
        };
        QVERIFY(!survives([] { std::abort(); }, std::chrono::minutes(1)));
        QVERIFY(!survives([] { static_cast<void>(std::raise(SIGSEGV)); }, std::chrono::minutes(1)));
        QVERIFY(!survives([] { throw std::bad_alloc(); }, std::chrono::minutes(1)));
        QVERIFY(!survives([] { std::this_thread::sleep_for(std::chrono::hours(1)); }, std::chrono::milliseconds(20)));
    }
};

WAYGATE_TEST(IsolationTest)

} // namespace waygate

#include "isolation_test.moc"
