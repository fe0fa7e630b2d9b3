#include "editor/ui/context/jobs.h"
#include "tests/editor/ui/shell/cancelled_work.h"
#include "tests/support/test_registry.h"

namespace waygate {
namespace {

int waitForCancel(const JobControl& control) {
    test::waitUntilCancelled(control);
    return -1;
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT
private slots:
    void onlyTheLatestResultArrives() {
        Jobs jobs;
        BackgroundJob job(jobs);
        QList<int> results;
        const auto keep = [&](int result) { results << result; };
        job.start("slow", waitForCancel, keep);
        job.start("finished, but not yet delivered", [](const JobControl& /*control*/) { return 1; }, keep);
        QThread::msleep(20);
        job.start("latest", [](const JobControl& /*control*/) { return 2; }, keep);
        QCOMPARE(jobs.running().size(), 1U);
        QTRY_VERIFY(!job.isRunning());
        QTest::qWait(20);
        QCOMPARE(results, QList{2});
        QVERIFY(jobs.running().empty());
    }

    void aJobThatIsGoneStopsItsWorkAndDeliversNothing() {
        bool delivered = false;
        Jobs jobs;
        BackgroundJob(jobs).start("slow", waitForCancel, [&](int /*result*/) { delivered = true; });
        QVERIFY(jobs.running().empty());
        QTest::qWait(30);
        QVERIFY(!delivered);
    }
};

WAYGATE_TEST(JobsTest)

} // namespace waygate

#include "jobs_test.moc"
