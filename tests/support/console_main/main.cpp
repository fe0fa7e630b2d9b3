#include "editor/base/program_end.h"
#include "tests/support/test_registry.h"

#include <QCoreApplication>

namespace {

int runTests(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return waygate::test::runRegisteredTests(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char** argv) {
    return waygate::endProgram(runTests(argc, argv));
}
