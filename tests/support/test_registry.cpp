#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QLocale>

#include <map>

namespace waygate::test {
namespace {

std::multimap<QString, TestFactory>& registry() {
    static std::multimap<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory) noexcept {
    registry().emplace(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), factory);
    return true;
}

int runRegisteredTests(QStringList arguments) {
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        qCritical("No test class is registered in %s.cpp", qPrintable(wanted));
        return 1;
    }
    // Whatever the user's locale, tests and the programs that they start speak English.
    qputenv("LANGUAGE", "en");
    QLocale::setDefault(QLocale::c());
    // Qt 6.4 answers an abort by running a debugger, over and over, until the test times out.
    arguments.append("-nocrashhandler");
    bool failed = false;
    for (const auto& [name, factory] : registry()) {
        if (wanted.isEmpty() || name == wanted) {
            failed |= QTest::qExec(factory().get(), arguments) != 0;
        }
    }
    return failed ? 1 : 0;
}

} // namespace waygate::test
