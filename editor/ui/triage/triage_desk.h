#pragma once

#include "editor/triage/model/triage.h"
#include "editor/ui/logs/logs_workspace.h"

#include <QTemporaryDir>

namespace waygate {

/// The open play-test, and the ways from it to a log's lines and to the level. It is read in the background.
class TriageDesk : public QObject {
    Q_OBJECT
public:
    TriageDesk(LogsWorkspace& logs, QObject* parent);

    [[nodiscard]] EditorContext& context() const { return logs_.context(); }
    /// The open project, or one with no level.
    [[nodiscard]] const Project& project() const;

    // Null until a play-test has been read.
    [[nodiscard]] const std::shared_ptr<const Triage>& triage() const { return reading_.triage; }
    [[nodiscard]] const std::shared_ptr<const PlayTest>& playTest() const { return reading_.present; }
    /// Null without a comparison.
    [[nodiscard]] const std::shared_ptr<const PlayTest>& olderPlayTest() const { return reading_.older; }

    void open(const QStringList& paths);
    /// No paths end the comparison.
    void compareWith(const QStringList& paths);
    void close();

    /// Opens that log alone, at that line, and selects the finding with that code if one begins there.
    void openExample(const LogExample& example, const std::string& code = {});

    [[nodiscard]] std::optional<std::size_t> chosenSpot() const { return chosenSpot_; }
    /// Shows it on its level, if the project has that.
    void chooseSpot(std::size_t index);
    /// Goes to the node or reborn area that would mend it, and first adds the area if there is none.
    void mend(const HotSpot& spot);
    void goToNode(std::optional<std::int64_t> teleportId);

    /// Where the viewport marks a hot spot of its level: at the edge that players fell from, if one is found.
    [[nodiscard]] std::vector<Vec3> markedPlacesOf(std::span<const std::size_t> spots) const;

signals:
    void changed();
    void spotChosen();

private:
    struct Reading {
        QStringList paths;
        QStringList olderPaths;
        LogRules rules;
        std::shared_ptr<const PlayTest> present;
        std::shared_ptr<const PlayTest> older;
        std::shared_ptr<const Triage> triage;
    };

    static Result<Reading> read(Reading reading, const Project& project, const JobControl& control);
    void start(Reading wanted);
    void showWantedLine();

    LogsWorkspace& logs_;
    Reading reading_;
    Reading wanted_; ///< as `reading_` will be, with null for what has yet to be read
    std::optional<std::size_t> chosenSpot_;
    std::filesystem::path wantedLog_;
    std::int64_t wantedLine_ = 0;
    std::string wantedCode_;
    std::unique_ptr<QTemporaryDir> unpacked_;
    BackgroundJob job_;
    BackgroundJob exampleJob_;
};

} // namespace waygate
