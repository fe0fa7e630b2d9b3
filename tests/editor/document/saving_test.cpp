#include "editor/base/translation.h"
#include "editor/document/addresses.h"
#include "editor/document/disk_watcher.h"
#include "editor/document/recovery.h"
#include "tests/editor/document/open_project.h"

#include <QDir>
#include <QRegularExpression>
#include <QSignalSpy>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace waygate::test {
namespace {

/// As `waygate set` does it: from the files, and with no memory of earlier edits.
Status setAndSave(OpenProject& open, std::string_view address, std::string_view value) {
    open.reopen();
    const Result<ValueChange> change = setAtAddress(*open.document, address, value);
    return change ? open.document->save() : change.error();
}

#ifdef Q_OS_UNIX
/// Runs `work` in a copy of this process, and returns its wait status.
int inChildProcess(const std::function<int()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work());
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

/// Every write past 100 bytes fails, as on a disk that has filled up, and calls `handler`.
void limitFileSize(void (*handler)(int)) {
    std::signal(SIGXFSZ, handler);
    const rlimit limit{100, 100};
    setrlimit(RLIMIT_FSIZE, &limit);
}
#endif

} // namespace

class SavingTest : public QObject {
    Q_OBJECT
private slots:
    void setChangesOnlyItsOwnText_data() {
        for (const char* column : {"address", "value", "old", "from", "to"}) {
            QTest::addColumn<QByteArray>(column);
        }
        const auto row = [](const char* address, const char* value, const char* old, const char* from, const char* to) {
            QTest::newRow(address) << "levels.quay." + QByteArray(address) << QByteArray(value) << QByteArray(old)
                                   << QByteArray(from) << QByteArray(to);
        };
        row("nodes.gate.target.position", "(X=4,Y=50,Z=6)", "4 5 6", "[4.0, 5, 6]", "[4.0, 50, 6]");
        row("nodes.gate.target.yaw", "0", "90", ", yaw: 90}", "}");
        row("nodes.gate.target.level", "a: b", "", "{position: [4", "{level: \"a: b\", position: [4");
        row("nodes.gate.show_info.enter", "fade", "default", "90}\n", "90}\n    show_info: {enter: fade}\n");
        row("min_z", "-300", "", "0]\n\n", "0]\nmin_z: -300\n\n");
        row("streaming.cell_size_cm", "500", "12800", "0]\n\n",
            "0]\nstreaming:\n  cell_size_cm: 500\n  loading_range_cm: 25600\n\n");
    }

    void setChangesOnlyItsOwnText() {
        QFETCH(QByteArray, address);
        QFETCH(QByteArray, value);
        QFETCH(QByteArray, old);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        OpenProject open;
        VERIFY_DONE(setAndSave(open, address.data(), value.data()));
        QCOMPARE(open.bytes().c_str(), replaced(quayText, from.data(), to.data()).c_str());
        const bool madeGroup = address.contains("streaming");
        VERIFY_DONE(
            setAndSave(open, madeGroup ? "levels.quay.streaming" : address.data(), madeGroup ? "" : old.data()));
        QCOMPARE(open.bytes().c_str(), quayText);
    }

    void optionalFilesComeAndGo() {
        OpenProject open;
        VERIFY_DONE(setAndSave(open, "constants.ground_probe.interval_ms", "60"));
        VERIFY_DONE(setAndSave(open, "reasons.quest.asks_for_black", "true"));
        QCOMPARE(open.bytes("constants.yaml"), "ground_probe:\n  interval_ms: 60\n");
        QVERIFY(open.has("reasons.yaml"));
        VERIFY_DONE(setAndSave(open, "constants.ground_probe.interval_ms", "50"));
        VERIFY_DONE(setAndSave(open, "reasons.quest.asks_for_black", "false"));
        QVERIFY(!open.has("constants.yaml") && !open.has("reasons.yaml"));
    }

    void anExplainedValueStaysAtItsDefault() {
        OpenProject open({{"constants.yaml", "masks:\n  fade_ms: 1  # agreed with audio\n"}, {"reasons.yaml", ""}});
        VERIFY_DONE(setAndSave(open, "constants.masks.fade_ms", "500"));
        QCOMPARE(open.bytes("constants.yaml"), "masks:\n  fade_ms: 500  # agreed with audio\n");
    }

    void jsonStaysJson() {
        OpenProject open({{"levels/j.yaml", R"({"born": [0, 0, 0], "actors": [{"id": "a"}]})"}, {"reasons.yaml", ""}});
        VERIFY_DONE(setAndSave(open, "levels.j.actors.a.keep", "both"));
        QCOMPARE(open.bytes("levels/j.yaml"), R"({"born": [0, 0, 0], "actors": [{"id": "a", "keep": "both"}]})");
    }

    void anEditReachesOneUseOfAnAlias() {
        const std::string text = "born: &o [0, 0, 0]\nnodes:\n- {id: a, kind: exit_dungeon, position: *o}\n- {id: b, "
                                 "kind: exit_dungeon, position: *o}\n";
        OpenProject open({{"levels/x.yaml", text}, {"levels/y.yaml", text}});
        VERIFY_DONE(setAndSave(open, "levels.x.nodes.a.position", "1,0,0"));
        QCOMPARE(open.bytes("levels/x.yaml"), replaced(text, "*o", "[1, 0, 0]"));
        VERIFY_DONE(setAndSave(open, "levels.y.born", "1,0,0"));
        QCOMPARE(open.bytes("levels/y.yaml"),
                 replaced(replaced(replaced(text, "[0", "[1"), "*o", "[0, 0, 0]"), "*o", "[0, 0, 0]"));
    }

    void newObjectsFollowTheirNeighbours() {
        OpenProject open;
        VERIFY_DONE(open.document->put("quay", Node{"door", NodeKind::ExitDungeon}));
        VERIFY_DONE(open.document->remove({"quay", ObjectKind::KillVolume, "sea"}));
        VERIFY_DONE(rename(*open.document, quayNode("hatch"), "lid"));
        VERIFY_DONE(rename(*open.document, {"quay"}, "pier"));
        VERIFY_DONE(open.document->save());
        const std::string kept = replaced(quayText, "'hatch'", "'lid'");
        const QString saved = QString::fromStdString(open.bytes("levels/pier.yaml"));
        QCOMPARE(saved.count("teleport_id"), std::ssize(findById(open.document->project().levels, "pier")->nodes));
        QCOMPARE(
            QString(saved).remove(QRegularExpression(R"(, teleport_id: \d+|    teleport_id: \d+\r?\n)")).toStdString(),
            kept.substr(0, kept.find("kill_")) + "  - id: door\n    kind: exit_dungeon\n    position: [0, 0, 0]\n\n");
        QVERIFY(!open.has("levels/quay.yaml"));
        while (open.document->canUndo()) {
            open.document->undo();
        }
        VERIFY_DONE(open.document->save());
        QCOMPARE(open.bytes(), quayText);
        QVERIFY(!open.has("levels/pier.yaml"));
    }

    void aReadOnlyFileStopsTheWholeSave() {
        namespace fs = std::filesystem;
        OpenProject open;
        fs::permissions(open.folder.path() / "levels/quay.yaml", fs::perms::owner_read);
        VERIFY_DONE(setConstant(*open.document, "masks.fade_ms", 1.0));
        VERIFY_DONE(open.document->remove(quayNode("gate")));
        QCOMPARE(open.document->save().error().cause.id(), "save.read_only");
        QVERIFY(open.bytes() == quayText && !open.has("constants.yaml") && open.document->isModified());
        fs::permissions(open.folder.path() / "levels/quay.yaml", fs::perms::owner_all);
        VERIFY_DONE(open.document->save());
        QVERIFY(!open.document->isModified());
    }

    void aBrokenFileIsLeftUntouched() {
        OpenProject open({{"constants.yaml", "masks: [\n"}, {"levels/bad.yaml", "x"}});
        QCOMPARE(open.document->brokenFiles().size(), 2);
        QVERIFY(!setConstant(*open.document, "masks.fade_ms", 1.0));
        QVERIFY(!addLevel(*open.document, "bad"));
        VERIFY_DONE(setAndSave(open, "levels.quay.min_z", "1"));
        QCOMPARE(open.bytes("constants.yaml"), "masks: [\n");
        open.folder.write("constants.yaml", "masks: {fade_ms: 7}\n");
        QVERIFY(open.document->refreshFromDisk().empty());
        QCOMPARE(open.document->project().constants.masks.fadeMs, 7);
        QCOMPARE(open.document->brokenFiles().size(), 1);
    }

    void aChangedFileReloadsOrAsks() {
        OpenProject open;
        DiskWatcher watcher(*open.document);
        int conflicts = 0;
        connect(&watcher, &DiskWatcher::conflict, [&] { ++conflicts; });
        open.folder.write("levels/quay.yaml", replaced(quayText, "[0, 0, 0]", "[5, 0, 0]"));
        QTRY_COMPARE(open.quay().born.x, 5.0);
        QVERIFY(!open.document->isModified());

        VERIFY_DONE(open.document->set({"quay"}, "born", Vec3{6, 0, 0}));
        const std::string theirs = "# theirs\n" + replaced(quayText, "[0, 0, 0]", "[7, 0, 0]");
        open.folder.write("levels/quay.yaml", theirs);
        QTRY_COMPARE(conflicts, 1);
        QCOMPARE(open.document->save().error().cause.id(), "save.changed_on_disk");
        open.document->keepEdits("levels/quay.yaml");
        VERIFY_DONE(open.document->save());
        QCOMPARE(open.bytes(), replaced(theirs, "[7, 0", "[6, 0"));
        const QSignalSpy changes(open.document.get(), &Document::changed);
        QVERIFY(open.document->refreshFromDisk().empty() && changes.isEmpty());
    }

#ifdef Q_OS_UNIX
    void aFullDiskChangesNoFile() {
        OpenProject open;
        VERIFY_DONE(setConstant(*open.document, "masks.fade_ms", 1.0));
        VERIFY_DONE(open.document->set({"quay"}, "min_z", 1.0));
        QCOMPARE(inChildProcess([&] {
                     limitFileSize(SIG_IGN);
                     return open.document->save().error().cause.id() == "save.failed" && open.document->isModified()
                                ? 0
                                : 1;
                 }),
                 0);
        QVERIFY(open.bytes() == quayText && !open.has("constants.yaml"));
    }

    void aKillDuringASaveLosesNothing() {
        OpenProject open;
        const QTemporaryDir store;
        const int status = inChildProcess([&] {
            Recovery recovery(*open.document, store.path());
            std::ignore = open.document->set({"quay"}, "min_z", 1.0);
            std::ignore = addLevel(*open.document, "cave");
            recovery.writeNow();
            limitFileSize([](int /*signal*/) { std::raise(SIGKILL); });
            return open.document->save() ? 0 : 1;
        });
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        QCOMPARE(open.bytes(), quayText);
        open.reopen();
        QVERIFY(open.document->brokenFiles().empty());
        {
            Recovery recovery(*open.document, store.path());
            QVERIFY(recovery.offer() && recovery.offer()->changedSince.isEmpty());
            QVERIFY(!Recovery(*open.document, store.path()).offer());
            VERIFY_DONE(recovery.restore());
            VERIFY_DONE(open.document->save());
        }
        QCOMPARE(open.bytes(), replaced(quayText, "0]\n\n", "0]\nmin_z: 1\n\n"));
        QVERIFY(open.has("levels/cave.yaml"));
        QVERIFY(!Recovery(*open.document, store.path()).offer());
    }
#endif

    void aStoredRecoveryCopyOpensAndADamagedOneIsPassedOver() {
        OpenProject open;
        ScratchFolder store;
        const std::string copy = [&] {
            Recovery recovery(*open.document, fromPath(store.path()));
            return QDir(fromPath(store.path())).entryList({"*.lock"}).value(0).chopped(5).toStdString();
        }();
        for (const char* damaged : {"{\"waygate.yaml\": {\"text", "[1]", "{\"waygate.yaml\": 1}"}) {
            store.write(copy, damaged);
            QVERIFY(!Recovery(*open.document, fromPath(store.path())).offer());
        }
        store.write(copy, readBytes(sourcePath("tests/formats/format_1/recovery.json")));
        Recovery recovery(*open.document, fromPath(store.path()));
        QCOMPARE(recovery.offer().value().changedSince, QStringList{"waygate.yaml"});
        VERIFY_DONE(recovery.restore());
        QCOMPARE(open.document->project().name, "x");
    }
};

WAYGATE_TEST(SavingTest)

} // namespace waygate::test

#include "saving_test.moc"
