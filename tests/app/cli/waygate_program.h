#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <filesystem>
#include <string>
#include <vector>

namespace waygate::test {

struct ProgramResult {
    int exitCode = -1; ///< -1 if it crashed or hung
    QString output;
    QString errors;

    /// Standard output, which --json makes one object.
    [[nodiscard]] QJsonObject json() const;
    /// The codes of the JSON report's findings, sorted, once each.
    [[nodiscard]] QStringList findingCodes() const;
};

/// A word or a path.
struct ProgramArgument {
    QString text;

    ProgramArgument(const char* word) : text(QString::fromUtf8(word)) {}
    ProgramArgument(const std::string& word) : text(QString::fromStdString(word)) {}
    ProgramArgument(const std::filesystem::path& path) : text(QString::fromStdU16String(path.u16string())) {}
};

/// Runs the built `waygate` with no display, as a build farm would, and with only these locale variables.
ProgramResult runWaygate(const std::vector<ProgramArgument>& arguments, const QStringList& locale = {"LC_ALL=C"},
                         const QByteArray& input = {});

} // namespace waygate::test
