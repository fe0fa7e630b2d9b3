#include "editor/ui/triage/triage_desk.h"

#include "editor/base/translation.h"
#include "editor/document/edits.h"
#include "editor/project/teleport_ids.h"
#include "editor/triage/model/build_comparison.h"
#include "editor/triage/model/mending.h"
#include "editor/triage/reading/example_log.h"
#include "editor/triage/reading/play_test_reader.h"

#include <QFileInfo>

namespace waygate {

TriageDesk::TriageDesk(LogsWorkspace& logs, QObject* parent)
    : QObject(parent), logs_(logs), job_(logs.context().jobs()), exampleJob_(logs.context().jobs()) {
    // An edit does not summarise again: the stalls were where the targets were, not where they are moved to.
    connect(&context(), &EditorContext::documentChanged, this, [this] { start(wanted_); });
    connect(&logs.desk(), &LogDesk::rulesChanged, this, [this] { start(wanted_); });
    connect(&job_, &BackgroundJob::cancelled, this, [this] { wanted_ = reading_; });
    // Queued, so that it comes after the desk has selected the gravest episode.
    connect(&logs.desk(), &LogDesk::logsChanged, this, &TriageDesk::showWantedLine, Qt::QueuedConnection);
}

const Project& TriageDesk::project() const {
    static const Project none;
    return context().project() != nullptr ? *context().project() : none;
}

void TriageDesk::open(const QStringList& paths) {
    start({.paths = paths});
}

void TriageDesk::compareWith(const QStringList& paths) {
    start({.paths = wanted_.paths, .olderPaths = paths, .rules = wanted_.rules, .present = wanted_.present});
}

void TriageDesk::close() {
    job_.cancel();
    const Reading closed = std::exchange(reading_, {});
    wanted_ = {};
    chosenSpot_.reset();
    emit changed();
}

Result<TriageDesk::Reading> TriageDesk::read(Reading reading, const Project& project, const JobControl& control) {
    for (const auto& [paths, side] :
         {std::pair(&reading.paths, &reading.present), std::pair(&reading.olderPaths, &reading.older)}) {
        if (*side || paths->isEmpty()) {
            continue;
        }
        std::vector<std::filesystem::path> inputs;
        std::ranges::transform(std::as_const(*paths), std::back_inserter(inputs), toPath);
        Result<PlayTest> playTest = readPlayTest(inputs, reading.rules, control);
        if (!playTest) {
            return playTest.error();
        }
        *side = std::make_shared<const PlayTest>(*std::move(playTest));
    }
    reading.triage =
        std::make_shared<const Triage>(reading.older ? summariseAgainst(*reading.present, *reading.older, project)
                                                     : summarise(*reading.present, project));
    return reading;
}

void TriageDesk::start(Reading wanted) {
    if (wanted.paths.isEmpty()) {
        return;
    }
    const LogRules& rules = logs_.desk().rules();
    wanted_ = wanted.rules == rules ? std::move(wanted) : Reading{wanted.paths, wanted.olderPaths, rules};
    const auto snapshot =
        context().project() != nullptr ? context().projectSnapshot() : std::make_shared<const Project>();
    job_.start(
        tr("Triaging %1").arg(QFileInfo(wanted_.paths.front()).fileName()),
        [reading = wanted_, snapshot](const JobControl& control) { return read(reading, *snapshot, control); },
        [this](Result<Reading> reading) {
            if (!reading) {
                wanted_ = reading_;
                emit context().failed(toQString(reading.error()));
                return;
            }
            // The tables refer to the earlier one until they have heard.
            const Reading earlier = std::exchange(reading_, *std::move(reading));
            wanted_ = reading_;
            chosenSpot_.reset();
            emit changed();
        });
}

void TriageDesk::openExample(const LogExample& example, const std::string& code) {
    if (!unpacked_) {
        unpacked_ = std::make_unique<QTemporaryDir>();
    }
    if (!unpacked_->isValid()) {
        emit context().failed(std::exchange(unpacked_, {}) -> errorString());
        return;
    }
    exampleJob_.start(
        tr("Finding %1").arg(fromUtf8(example.place.file)),
        [example, folder = toPath(unpacked_->path())](const JobControl& control) {
            return findExampleLog(example, folder, control);
        },
        [this, line = example.line, code](const Result<ExampleLog>& log) {
            if (!log) {
                emit context().failed(toQString(log.error()));
                return;
            }
            if (log->changed) {
                emit context().failed(tr("This log has changed since it was triaged, so the line may be another."));
            }
            wantedLog_ = log->file;
            wantedLine_ = line;
            wantedCode_ = code;
            logs_.desk().open({fromPath(log->file)});
        });
}

void TriageDesk::showWantedLine() {
    LogDesk& desk = logs_.desk();
    if (wantedLine_ == 0 || !desk.ownsSession() || desk.logs()->logs.front().file.origin != wantedLog_) {
        return;
    }
    const std::int64_t line = std::exchange(wantedLine_, 0);
    const Report& report = context().session()->report();
    const auto beginsThere = [line](const auto& each) {
        return !each.evidence.empty() && each.evidence.front().line == line;
    };
    const auto finding = std::ranges::find_if(
        report.findings, [&](const Finding& each) { return each.code == wantedCode_ && beginsThere(each); });
    if (const auto episode = std::ranges::find_if(report.episodes, beginsThere); finding != report.findings.end()) {
        context().selectFinding(static_cast<std::size_t>(finding - report.findings.begin()));
    } else if (episode != report.episodes.end()) {
        context().selectEpisode(static_cast<std::size_t>(episode - report.episodes.begin()));
    }
    emit desk.lineRequested(0, line);
}

void TriageDesk::chooseSpot(std::size_t index) {
    chosenSpot_ = index;
    const HotSpot& spot = reading_.triage->hotSpots[index];
    if (const Level* level = levelNamed(project(), spot.level)) {
        constexpr double surroundingsCm = 5000;
        logs_.showLevel(level->id);
        Camera camera{.yawDeg = logs_.viewport().camera().yawDeg, .pitchDeg = -50};
        const double widthCm = surroundingsCm + 2 * spot.radiusCm;
        camera.frame({markedPlacesOf({&index, 1}).front(), {widthCm, widthCm, 0}});
        logs_.viewport().setCamera(camera);
    }
    emit spotChosen();
}

std::vector<Vec3> TriageDesk::markedPlacesOf(std::span<const std::size_t> spots) const {
    std::optional<LevelGround> ground;
    if (context().level() != nullptr && context().world() != nullptr && context().worldsAreCurrent()) {
        ground.emplace(*context().level(), project().constants, *context().world());
    }
    std::vector<Vec3> places;
    for (const std::size_t index : spots) {
        const HotSpot& spot = reading_.triage->hotSpots[index];
        const std::optional<Vec3> edge =
            ground && spot.kind == HotSpotKind::Fall ? edgeNear(*ground, spot) : std::nullopt;
        places.push_back({spot.position.x, spot.position.y, edge.value_or(spot.position).z});
    }
    return places;
}

void TriageDesk::mend(const HotSpot& spot) {
    Result<ObjectKey> key = remedyFor(project(), spot).value_or(ObjectKey());
    if (key->kind == ObjectKind::RebornArea && key->id.empty()) {
        const CollisionWorld* world = context().worlds().find(key->level);
        if (world == nullptr || !context().worldsAreCurrent()) {
            emit context().noticed(tr("The level's geometry is still being read."));
            return;
        }
        const std::optional<Vec3> edge =
            edgeNear(LevelGround(*findById(project().levels, key->level), project().constants, *world), spot);
        if (!edge) {
            emit context().failed(tr("No ground within 30 m of these falls can record a safe point, so a reborn area "
                                     "would not help. Open the example to see how the player got there."));
            return;
        }
        key = addObject(*context().document(), key->level, rebornAreaAround(spot, *edge));
    }
    if (!key) {
        emit context().failed(toQString(key.error()));
    } else if (!key->id.empty()) {
        emit context().objectRequested(key -> level, key->id);
    }
}

void TriageDesk::goToNode(std::optional<std::int64_t> teleportId) {
    if (const auto [level, node] = nodeWithTeleportId(project(), teleportId); node != nullptr) {
        emit context().objectRequested(level -> id, node->id);
    }
}

} // namespace waygate
