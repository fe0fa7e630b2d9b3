#include "tests/support/scratch_settings.h"
#include "tests/support/test_registry.h"

#include <QApplication>

int main(int argc, char** argv) {
    const waygate::test::ScratchSettings settings;
    const QApplication application(argc, argv);
    return waygate::test::runRegisteredTests(QApplication::arguments());
}
