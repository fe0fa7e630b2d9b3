#include "editor/ui/timeline/time_scale.h"
#include "tests/support/test_registry.h"

namespace waygate {

class TimeScaleTest : public QObject {
    Q_OBJECT
private slots:
    void zoomRunsFromAnHourToAMillisecondAboutTheCursor() {
        TimeScale scale;
        scale.setPixels(150, 1000);
        scale.setExtent(0, 3600000);
        QVERIFY(scale.xOf(0) > 150 && scale.xOf(3600000) < 1150);
        const double anchorMs = scale.timeAt(400);
        for (int notch = 0; notch < 60; ++notch) {
            scale.zoom(0.7, 400);
            QVERIFY(std::abs(scale.timeAt(400) - anchorMs) < 1e-3);
            const double tickPx = static_cast<double>(scale.tickIntervalMs(80)) / scale.msPerPixel();
            QVERIFY(tickPx >= 80 && tickPx <= 240);
        }
        QCOMPARE(scale.tickIntervalMs(80), 1);
        scale.zoom(1e9, 400);
        QVERIFY(scale.showsAll());
    }

    void aGrowingSessionMovesOnlyAViewOfEverything() {
        TimeScale scale;
        scale.setPixels(0, 1000);
        scale.setExtent(0, 10000);
        scale.setExtent(0, 20000);
        QVERIFY(scale.toMs() >= 20000);
        scale.show(2000, 3000);
        scale.setExtent(0, 30000);
        QCOMPARE(scale.fromMs(), 2000.0);
        scale.reveal(25000);
        QVERIFY(scale.fromMs() < 25000 && scale.toMs() > 25000);
        scale.panBy(1e9);
        QCOMPARE(scale.toMs(), scale.lastMs());
    }
};

WAYGATE_TEST(TimeScaleTest)

} // namespace waygate

#include "time_scale_test.moc"
