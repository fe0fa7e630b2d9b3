#pragma once

#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace waygate::test {

/// Keeps a program from reading or changing the user's own layout and recent files.
class ScratchSettings {
public:
    ScratchSettings() {
        QStandardPaths::setTestModeEnabled(true);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
    }

private:
    QTemporaryDir folder_;
};

} // namespace waygate::test
