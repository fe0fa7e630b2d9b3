#include "tests/support/test_registry.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Tests must neither read nor change the user's own layout and recent files.
    const QTemporaryDir settingsFolder;
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settingsFolder.path());
    const QApplication application(argc, argv);
    return waygate::test::runRegisteredTests(QApplication::arguments());
}
