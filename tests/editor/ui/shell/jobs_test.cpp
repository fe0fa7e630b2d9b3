#include "editor/ui/context/jobs.h"
#include "tests/editor/ui/shell/cancelled_work.h"
#include "tests/support/test_registry.h"

namespace waygate {
namespace {

/// Work that gives `result`, or with -1 runs until it is cancelled. It counts `over` down when its thread lets go of
/// it, which is after the result has been posted.
auto workGiving(int result, std::latch& over) {
    const std::shared_ptr<std::latch> token(&over, [](std::latch* latch) { latch->count_down(); });
    return [result, token](const JobControl& control) {
        if (result < 0) {
            test::waitUntilCancelled(control);
        }
        return result;
    };
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT
private slots:
    void onlyTheLatestResultArrives() {
        std::latch earlier(2);
        Jobs jobs;
        BackgroundJob job(jobs);
        QList<int> results;
        const auto keep = [&](int result) { results << result; };
        job.start("slow", workGiving(-1, earlier), keep);
        job.start("finished, but not yet delivered", workGiving(1, earlier), keep);
        earlier.wait();
        job.start("latest", [](const JobControl& /*control*/) { return 2; }, keep);
        QCOMPARE(jobs.running().size(), 1U);
        QTRY_VERIFY(!job.isRunning());

        QCOMPARE(results, QList{2});
        QVERIFY(jobs.running().empty());
    }

    void aJobThatIsGoneStopsItsWorkAndDeliversNothing() {
        bool delivered = false;
        std::latch over(1);
        Jobs jobs;
        BackgroundJob(jobs).start("slow", workGiving(-1, over), [&](int /*result*/) { delivered = true; });
        QVERIFY(jobs.running().empty());
        over.wait();
        QCoreApplication::processEvents();
        QVERIFY(!delivered);
    }
};

WAYGATE_TEST(JobsTest)

} // namespace waygate

#include "jobs_test.moc"
