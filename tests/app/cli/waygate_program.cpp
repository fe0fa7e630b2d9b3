#include "tests/app/cli/waygate_program.h"

#include "tests/support/test_files.h"

#include <QJsonDocument>
#include <QProcess>

namespace waygate::test {

QJsonObject ProgramResult::json() const {
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

QStringList ProgramResult::findingCodes() const {
    QStringList codes;
    for (const auto& finding : json().value("findings").toArray()) {
        codes.append(finding.toObject().value("code").toString());
    }
    codes.sort();
    codes.removeDuplicates();
    return codes;
}

ProgramResult runWaygate(const std::vector<ProgramArgument>& arguments, const QStringList& locale,
                         const QByteArray& input) {
    QStringList words;
    for (const ProgramArgument& argument : arguments) {
        words.append(argument.text);
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        environment.remove(name);
    }
    for (const QString& setting : locale) {
        environment.insert(setting.section('=', 0, 0), setting.section('=', 1));
    }

    constexpr int patienceMs = 60000;
    QProcess program;
    program.setProcessEnvironment(environment);
    program.start(ProgramArgument(programPath("waygate")).text, words);
    program.write(input);
    program.closeWriteChannel();
    const bool ended = program.waitForFinished(patienceMs) && program.exitStatus() == QProcess::NormalExit;
    return {ended ? program.exitCode() : -1, QString::fromUtf8(program.readAllStandardOutput()),
            QString::fromUtf8(program.readAllStandardError())};
}

} // namespace waygate::test
