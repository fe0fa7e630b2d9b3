#include "editor/base/program_end.h"
#include "tests/support/scratch_settings.h"
#include "tests/support/test_registry.h"

#include <QApplication>

namespace {

int runTests(int argc, char** argv) {
    const waygate::test::ScratchSettings settings;
    // A test cannot answer the dialogs of the system.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return waygate::test::runRegisteredTests(QApplication::arguments());
}

} // namespace

int main(int argc, char** argv) {
    return waygate::endProgram(runTests(argc, argv));
}
