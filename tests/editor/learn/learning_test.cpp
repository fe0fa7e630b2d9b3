#include "editor/base/text_codec.h"
#include "tests/editor/learn/learn_bench.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>
#include <QTest>

namespace waygate::test {
namespace {

constexpr const char* plainFlow = R"(class TeleportFlow {
    Start() { LOG('Teleport started'); }
    Finish() { LOG('Teleport finished'); }
})";

const LearnedRule& ruleAt(const Learning& learning, const std::string& place) {
    const auto found =
        std::ranges::find(learning.rules, place, [](const LearnedRule& rule) { return rule.place.text(); });
    WAYGATE_ASSERT(found != learning.rules.end());
    return *found;
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void aPrefixKeepsClearOfOtherCalls_data() {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("ourLine");
        QTest::addColumn<QString>("theirLine");
        QTest::newRow("longer word") << "'传送完成'" << "'传送完成特效'" << "传送完成" << "传送完成特效";
        QTest::newRow("more words") << "'Teleport finished'" << "'Teleport finished sound'" << "Teleport finished"
                                    << "Teleport finished sound";
        QTest::newRow("the logger adds a blank")
            << "'Teleport finished'" << "'Teleport finished sound'" << "Teleport finished "
            << "Teleport finished sound ";
        QTest::newRow("a field") << "'Teleport finished', ['ms', ms]" << "'Teleport finished sound', ['ms', ms]"
                                 << "Teleport finished [ms: 5]" << "Teleport finished sound [ms: 5]";
        QTest::newRow("a fixed field") << "'Teleport finished', ['of', 'me']" << "'Teleport finished', ['of', 'pet']"
                                       << "Teleport finished [of: me]" << "Teleport finished [of: pet]";
        QTest::newRow("a value inside") << "`Teleport ${id} finished`" << "`Teleport ${id} costs gold`"
                                        << "Teleport 7 finished" << "Teleport 7 costs gold";
    }

    void aPrefixKeepsClearOfOtherCalls() {
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        QFETCH(QString, ourLine);
        QFETCH(QString, theirLine);
        LearnBench bench;
        bench.writeSource("A.ts",
                          QString("class TeleportFlow { Finish() { LOG(%1); } }\nclass Shop { Buy() { LOG(%2); } }")
                              .arg(ours, theirs)
                              .toStdString());
        bench.save(bench.learned());
        bench.log(0, theirLine.toStdString());
        bench.log(10, ourLine.toStdString());
        std::vector<std::int64_t> lines;
        const SharedSession session = bench.diagnosed();
        for (const Event& event : session->recording().events) {
            if (event.kind == EventKind::TeleportFinished) {
                lines.push_back(event.line);
            }
        }
        QCOMPARE(lines, std::vector<std::int64_t>{2});
    }

    void whatNoPrefixCanTellIsNotApplied() {
        LearnBench bench;
        bench.writeSource("A.ts", "class TeleportFlow {\nStart() { LOG(`${this.id} teleport started`); }\nFinish() { "
                                  "LOG('Teleport finished'); } }\n"
                                  "class Shop { Buy() { LOG('Teleport finished'); } }");
        const Learning learning = bench.learned();
        QCOMPARE(appliedRules(learning), QStringList());
        QVERIFY(ruleAt(learning, "A.ts:2").prefix().empty());
        QVERIFY(ruleAt(learning, "A.ts:3").reason().words().find("A.ts:4") != std::string::npos);
    }

    void handMadeRulesAndCommentsStay() {
        const std::string byHand =
            "# from QA\nrules:\n  - event: teleport_started # checked\n    prefixes: [\"Teleport start\"]\n"
            "  - event: phase_changed\n    prefixes: [\"Teleport finished\"]\n";
        LearnBench bench(byHand);
        bench.writeSource("A.ts", plainFlow);
        bench.writeSource("B.ts", "class LoadingScreen { Show() { LOG('Loading screen shown'); } }\nconst "
                                  "GroundReadyCheckIntervalMs = 8 * 10;");
        const Learning learning = bench.learned();
        QVERIFY(ruleAt(learning, "A.ts:2").inProject);
        QVERIFY(!ruleAt(learning, "A.ts:3").applied());
        QCOMPARE(findingCodes(learning), QStringList{"constant_drift"});
        bench.save(learning);
        QVERIFY(bench.savedRules().starts_with(byHand));
        const Project project = bench.open()->project();
        QCOMPARE(project.logRules.rules.size(), 3U);
        QCOMPARE(project.logRules.rules.back().sources.at("Loading screen shown"), "B.ts:1");
        QCOMPARE(project.constants.groundProbe.intervalMs, 80);
        QVERIFY(readBytes(bench.folder.path() / "constants.yaml").starts_with("# tuned on the console"));
    }

    void aLearnedRuleFollowsItsLine() {
        LearnBench bench;
        bench.writeSource("A.ts", plainFlow);
        bench.save(bench.learned());
        bench.writeSource("A.ts", "\n" + QString(plainFlow).replace("finished", "complete").toStdString());
        const Learning learning = bench.learned();
        QCOMPARE(findingCodes(learning), QStringList{"rule_not_in_source"});
        bench.save(learning);
        const std::vector<LogRule> rules = bench.open()->project().logRules.rules;
        QCOMPARE(rules.size(), 2U);
        QCOMPARE(rules[0].sources, (NameMap{{"Teleport started", "A.ts:3"}}));
        QCOMPARE(rules[1].prefixes, NameList{"Teleport complete"});

        // A line that is gone for good leaves its rule, and the warning.
        bench.writeSource("A.ts", "class TeleportFlow { Start() { LOG('Teleport started'); } }");
        bench.save(bench.learned());
        QCOMPARE(findingCodes(bench.learned()), QStringList{"rule_not_in_source"});
    }

    void aValueCanCompleteAHandMadePrefix() {
        LearnBench bench(
            "rules:\n  - event: black_opened\n    prefixes: [\"dark for teleport\", \"dark for a while longer\"]\n");
        bench.writeSource("A.ts", "function f(who) { LOG(`dark for ${who}`); }");
        QCOMPARE(bench.learned().goneFromSource, NameList{"dark for a while longer"});
    }

    void theLineToAddEndsTheSilence() {
        LearnBench bench;
        const std::string source = "class TeleportFlow {\nShowSeamlessMask() { LOG('Seamless mask shown'); "
                                   "}\nHideSeamlessMask() { view.hide(); ";
        bench.writeSource("A.ts", source + "} }");
        const Learning before = bench.learned();
        const auto silent = std::ranges::find(before.silent, EventKind::SeamlessMaskClosed, &SilentEvent::kind);
        QVERIFY(silent != before.silent.end());
        QCOMPARE(silent->place.text(), "A.ts:3");
        std::string added;
        for (const SilentEvent& each : before.silent) {
            added += each.lineToAdd + "\n";
        }
        bench.writeSource("A.ts", source + added + "} }");
        QCOMPARE(bench.learned().silent.size(), 0U);
    }

    void sampleLogsConfirmAndReject() {
        LearnBench bench;
        bench.writeSource(
            "A.ts",
            "class TeleportFlow {\nStart() { LOG('Teleport started'); }\nHide() { LOG('Seamless mask shown'); } }\n"
            "class TeleportController { Run() { LOG('Teleport wholly finished'); } }");
        QCOMPARE(appliedRules(bench.learned()),
                 (QStringList{"teleport_started Teleport started", "seamless_mask_opened Seamless mask shown"}));
        for (Millis startMs = 0; startMs < 1'200'000; startMs += 300'000) {
            bench.log(startMs, "Teleport started");
            bench.log(startMs + 900, "Teleport wholly finished");
            bench.log(startMs + 200'000, "Seamless mask shown");
        }
        QCOMPARE(appliedRules(bench.learned()),
                 (QStringList{"teleport_started Teleport started", "teleport_finished Teleport wholly finished"}));
    }

    void codeThatIsNoGameGetsNoRule() {
        LearnBench bench;
        bench.writeSource("Player.ts", R"(class Player {
            attach(media) { this.attached = true; LOG('attached'); }
            detach() { this.attached = false; LOG('detached'); }
            enter() { LOG(`call ${this.id} enter() running`); this.attach(this.media); this.resume(); }
            leave() { this.detach(); LOG(`call ${this.id} leave() done`); }
            async resume() {
                LOG(`resuming the connection, attempt ${++this.attempt}`);
                await this.socket.send(this.hello);
                LOG('the server has answered');
            } })");
        QCOMPARE(appliedRules(bench.learned()), QStringList());
    }

    void resendsAloneAreNotApplied() {
        LearnBench bench;
        bench.writeSource("A.ts", R"(class LoadDoneSender {
            Send() { Net.Call(LoadDoneReq); this.timer = Timer.Delay(() => this.Resend(), 5000); }
            Resend() { LOG('LoadDone resent', ['attempt', ++this.attempt]); Net.Call(LoadDoneReq); } })");
        const Learning learning = bench.learned();
        QCOMPARE(appliedRules(learning), QStringList());
        QVERIFY(ruleAt(learning, "A.ts:3").reason().words().find("only resends") != std::string::npos);
    }

    void ownersAreToldApartByTheFunctionsThatPassThem() {
        LearnBench bench;
        bench.writeSource("A.ts",
                          R"(class BlackScreen { static Add(seat) { LOG('Black screen opened, seat ' + seat); } }
            class World {
                Teleport() { LOG('Teleport started'); BlackScreen.Add(10); LOG('Teleport finished'); }
                OnFall() { LOG('Reborn started'); BlackScreen.Add(20); LOG('Reborn finished'); }
                Tell() { BlackScreen.Add(30); } })");
        const Learning learning = bench.learned();
        QCOMPARE(ruleAt(learning, "A.ts:1").rule.owners, (NameMap{{"10", "teleport"}, {"20", "reborn"}}));
    }

    void aLargeClientIsWeighedAroundItsCoversAndSaysSo() {
        LearnBench bench;
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(sourcePath("tests/editor/learn/clients/nautical"))) {
            if (entry.is_regular_file()) {
                const std::filesystem::path& file = entry.path();
                bench.writeSource((file.parent_path().filename() / file.filename()).string(), readBytes(file));
            }
        }
        const Learning alone = bench.learned();
        QVERIFY(alone.summary().words().find("were weighed") == std::string::npos);
        for (int number = 0; number < 300; ++number) {
            const std::string name = "Anvil" + std::to_string(number);
            bench.writeSource(name + ".ts", "export class " + name + " { Open() { LOG('Anvil panel opened'); } }");
        }
        const Learning large = bench.learned();
        const auto mainRules = [](const Learning& learning) {
            return appliedRules(learning).filter(QRegularExpression("^(teleport_(st|fi)|black|load|seamless)"));
        };
        QVERIFY(mainRules(alone).size() >= 10);
        QCOMPARE(mainRules(large), mainRules(alone));
        QVERIFY(large.summary().words().find("were weighed") != std::string::npos);
    }

    void unclearConstantsAreShownAndNotApplied() {
        LearnBench bench;
        bench.writeSource(
            "A.ts",
            "export const LoadDoneMaxAttempts = Config.Get('attempts');\nexport const GroundReadyCheckIntervalMs = "
            "-5;\n"
            "class A { static readonly TeleportUpSkillId = 1; }\nclass B { static readonly TeleportUpSkillId = 2; }");
        const Learning learning = bench.learned();
        QCOMPARE(learning.constants.size(), 4U);
        QVERIFY(std::ranges::none_of(learning.constants, &LearnedConstant::applied));
        QCOMPARE(findingCodes(learning), QStringList());
    }

    void oddFilesAreNamedOrSkippedAndNothingIsRun() {
        LearnBench bench;
        const std::string mark = (bench.folder.path() / "ran").generic_string();
        bench.writeSource("A.ts", "require('fs').writeFileSync('" + mark +
                                      "', '');\nconst a = b, b = a;\nfunction f() { return f(); }\nLOG(a + f());\n" +
                                      plainFlow);
        bench.writeSource("Draft.ts", "\nexport class { if (");
        bench.writeSource("Deep.ts", "x = " + std::string(50000, '[') + std::string(50000, ']'));
        bench.writeSource("types.d.ts", "LOG('a');");
        bench.writeSource("node_modules/lib/index.ts", "LOG('b');");
        const Learning learning = bench.learned();
        QCOMPARE(appliedRules(learning).size(), 2);
        QCOMPARE(learning.logCalls, 3U);
        QCOMPARE(findingCodes(learning), QStringList(2, "unreadable_source"));
        QCOMPARE(learning.findings.back().file, "Draft.ts");
        QCOMPARE(learning.findings.back().line, 2);
        QVERIFY(!std::filesystem::exists(mark));
    }

    void gbkAndUtf16AreRead() {
        ScratchFolder folder;
        const auto source = [](const std::string& words) {
            return "class TeleportFlow { Run() { Log.Info(ELogModule.A, ELogAuthor.B, '" + words + "'); } }";
        };
        folder.write("A.ts", encodeText(source("传送开始"), {Encoding::Gbk}));
        const QString wide = QChar(QChar::ByteOrderMark) + QString::fromStdString(source("传送完成"));
        folder.write("B.ts", QStringEncoder(QStringEncoder::Utf16LE)(wide).operator QByteArray().toStdString());
        QCOMPARE(appliedRules(*learn(*scanSource(std::array{folder.path()}), {})),
                 (QStringList{"teleport_started 传送开始", "teleport_finished 传送完成"}));
    }

    void failuresSayWhatToDo() {
        LearnBench bench;
        bench.writeSource("A.ts", "export const answer = 42;");
        QVERIFY(bench.scan().error().words().find("Log.Info(") != std::string::npos);
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", bench.folder.path().string().c_str());
        bench.writeSource("A.ts", plainFlow);
        QVERIFY(bench.scan().error().words().find("apt install nodejs node-typescript") != std::string::npos);
    }
};

WAYGATE_TEST(LearningTest)

} // namespace waygate::test

#include "learning_test.moc"
