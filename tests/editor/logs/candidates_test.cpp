#include "editor/logs/guessing/suggestions.h"
#include "editor/logs/rules/rule_edits.h"
#include "editor/session/diagnosis.h"
#include "editor/session/judge/analyser.h"
#include "runtime/events/log_line.h"
#include "runtime/events/rule_faults.h"
#include "tests/editor/logs/log_testing.h"
#include "tests/support/log_fixtures/simulated_session.h"
#include "tests/support/log_fixtures/strange_logs.h"

namespace waygate {
namespace {

const std::map<EventKind, std::string> studioWords{
    {EventKind::LoadingPromoted, "Far hop, upgrade to LoadScreen dist={distanceM}"},
    {EventKind::LoadingOpened, "显示加载界面"},
    {EventKind::LoadingClosed, "隐藏加载界面"},
    {EventKind::BlackOpened, "Curtain: add tag={owner} "},
    {EventKind::BlackFadingIn, "Curtain: fade in"},
    {EventKind::BlackClosed, "Curtain: remove tag={owner} "}};

/// No prefix stays as it was. Without `studioWords`, none means anything.
LogRules rewording(bool withStudioWords) {
    LogRules rules;
    for (const EventSpec& spec : eventTable()) {
        const auto number = static_cast<int>(spec.kind);
        const std::string nonsense{'Q', static_cast<char>('a' + number / 26), static_cast<char>('a' + number % 26),
                                   'z'};
        if (spec.origin == EventOrigin::Script) {
            rules.rules.push_back(
                {std::string(spec.name),
                 {withStudioWords && studioWords.contains(spec.kind) ? studioWords.at(spec.kind) : nonsense},
                 {},
                 {},
                 {}});
        }
    }
    return rules;
}

std::string buriedInNoise(const Recording& recording, const LogRules& rules) {
    LogLineWriter writer(rules);
    test::LogNoise noise(11);
    std::string log;
    Millis noiseMs = 0;
    for (const Event& event : recording.events) {
        for (; noiseMs < event.timeMs; noiseMs += 25) {
            noise.append(log, noiseMs);
        }
        if (const std::optional<std::string> line = writer.line(event)) {
            log += *line + "\n";
        }
    }
    return log;
}

Suggestions suggestionsFor(const LogSet& logs, const CandidateChoices& choices = {}) {
    return suggestRules(logs, *takeCensus(logs), 20, choices);
}

/// The names of the events that are guessed. `wrong` gets those whose lines are something else.
std::set<std::string> guessesIn(const Suggestions& found, const test::StrangeLog& log, std::string& wrong) {
    std::set<std::string> guesses;
    for (const Suggestion& each : found.ranked) {
        if (const std::optional<EventKind> kind = each.candidate.likelyEvent) {
            guesses.emplace(specOf(*kind).name);
            wrong += log.eventOfLine[static_cast<std::size_t>(each.candidate.exampleLine - 1)] == specOf(*kind).name
                         ? ""
                         : each.candidate.prefix + "; ";
        }
    }
    return guesses;
}

} // namespace

class CandidatesTest : public QObject {
    Q_OBJECT
private slots:
    void noGuessIsWrongInAnyWording() {
        for (const test::StudioWording& wording : test::studioWordings()) {
            for (const int teleports : {1, 2, 4, 7, 20}) {
                const test::StrangeLog log =
                    test::strangeLog(wording, teleports, static_cast<std::uint64_t>(teleports));
                test::LogDesk desk;
                std::string wrong;
                const std::set<std::string> guesses = guessesIn(suggestionsFor(desk.read(log.text)), log, wrong);
                QVERIFY2(wrong.empty(), (wording.name + " " + std::to_string(teleports) + ": " + wrong).c_str());
                QVERIFY2(teleports < 20 ||
                             (guesses.contains("teleport_started") && guesses.contains("teleport_finished") &&
                              guesses.contains("load_done_sent") && guesses.contains("load_done_answered")),
                         wording.name.c_str());
                // Nothing but its words says which cover is which.
                QVERIFY(wording.name == "opaque" ? !guesses.contains("black_opened")
                                                 : teleports < 20 || guesses.contains("black_opened"));
            }
        }
    }

    void theSuggestedRulesGiveTheRightVerdicts() {
        for (const test::StudioWording& wording : test::studioWordings()) {
            const test::StrangeLog log = test::strangeLog(wording);
            test::LogDesk desk;
            const LogSet logs = desk.read(log.text);
            const Report report = diagnose(*withRules(logs, suggestedRules(logs, suggestionsFor(logs))))->report();
            QCOMPARE(report.episodes.size(), log.maskPaths.size());
            QVERIFY2(!report.hasErrors(), wording.name.c_str());
            for (std::size_t index = 0; index < report.episodes.size(); ++index) {
                QCOMPARE(report.episodes[index].outcome, Outcome::Completed);
                QCOMPARE(nameOf(*report.episodes[index].maskPath),
                         wording.name == "opaque" ? "unknown" : log.maskPaths[index]);
                QCOMPARE(report.episodes[index].loadDone.sentMs.size(), log.loadDonesSent[index]);
            }
        }
    }

    void aStartIsFoundByBehaviourAlone() {
        test::StudioWording wording = test::studioWordings()[2];
        wording.requests = false;
        test::LogDesk desk;
        const Suggestions found = suggestionsFor(desk.read(test::strangeLog(wording).text));
        QCOMPARE(found.stretches, 20);
        QCOMPARE(found.ranked.at(found.assumedStart.value()).candidate.prefix, "hopper alpha");
    }

    void theSameWordsInTwoModulesAreTwoRules() {
        test::StudioWording wording = test::studioWordings()[0];
        for (const auto& [event, words] : {std::pair("black_opened", "BlackScreen|Show"),
                                           {"black_closed", "BlackScreen|Hide"},
                                           {"loading_opened", "LoadingScreen|Show"},
                                           {"loading_closed", "LoadingScreen|Hide"}}) {
            wording.lines[event] = words;
        }
        const test::StrangeLog log = test::strangeLog(wording);
        test::LogDesk desk;
        const LogSet logs = desk.read(log.text);
        const Report report = diagnose(*withRules(logs, suggestedRules(logs, suggestionsFor(logs))))->report();
        QCOMPARE(report.episodes.at(0).maskPath, MaskPath::BlackScreen);
        QCOMPARE(report.episodes.at(1).maskPath, MaskPath::UiLoading);
    }

    void withNoTeleportTheLinesAroundTravelsAreRanked() {
        std::string text;
        for (Millis timeMs = 0; timeMs < 400'000; timeMs += 100'000) {
            text += test::engineLine(timeMs, "LogHud: Show the loading screen") +
                    test::engineLine(timeMs + 10, "LogLoad: LoadMap: /Game/Maps/Cave") +
                    test::engineLine(timeMs + 2000, "LogLoad: Took 1.99 seconds to LoadMap(/Game/Maps/Cave)") +
                    test::engineLine(timeMs + 2100, "LogHud: Hide the loading screen") +
                    test::engineLine(timeMs + 50'000, "LogAudio: idle");
        }
        test::LogDesk desk;
        const Suggestions found = suggestionsFor(desk.read(text));
        QCOMPARE(found.around, RankedAround::Travels);
        QCOMPARE(found.ranked.size(), 2U);
        QCOMPARE(found.ranked[0].candidate.likelyEvent, EventKind::LoadingOpened);
        QCOMPARE(found.ranked[0].partner, 1U);
    }

    void mergedCandidatesAreJudgedAsOne() {
        std::string text;
        for (Millis timeMs = 0; timeMs < 600'000; timeMs += 100'000) {
            text += test::scriptLine(timeMs, "[Teleport] started") +
                    test::scriptLine(timeMs + 500,
                                     timeMs % 200'000 == 0 ? "LoadDone sent alone" : "LoadDone sent together") +
                    test::scriptLine(timeMs + 900, "[Teleport] finished");
        }
        test::LogDesk desk;
        const LogSet logs = desk.read(text);
        const Suggestions apart = suggestionsFor(logs);
        QCOMPARE(apart.ranked.size(), 2U);
        QVERIFY2(suggestedRules(logs, apart).rules.empty(), "a rule for one of them would blame the other teleports");
        const std::set<std::string> keys{*apart.ranked[0].keys.begin(), *apart.ranked[1].keys.begin()};
        QCOMPARE(suggestedRules(logs, suggestionsFor(logs, {.merged = {keys}})).rules.at(0).prefixes.size(), 2U);
        QVERIFY(suggestionsFor(logs, {.ignored = keys}).ranked.empty());
    }

    void rewordedCoverLinesAreListed() {
        const Recording session = test::simulatedSession();
        for (const bool withStudioWords : {false, true}) {
            const LogRules studio = rewording(withStudioWords);
            test::LogDesk desk;
            const LogSet logs = desk.read(buriedInNoise(session, studio));
            QVERIFY(logs.logs[0].scan->hits.empty());
            const Suggestions found = suggestionsFor(logs);
            QCOMPARE(found.stretches, 12);
            std::set<EventKind> ranked;
            for (const Suggestion& each : std::span(found.ranked).first(20)) {
                if (const std::optional<Event> event = test::eventOfLine(each.candidate.example, studio)) {
                    ranked.insert(event->kind);
                }
            }
            for (const auto& [kind, words] : studioWords) {
                QVERIFY2(ranked.contains(kind), std::string(specOf(kind).name).c_str());
            }
        }
    }

    void assigningTheGuessesRecoversTheMaskPaths() {
        const Recording session = test::simulatedSession();
        LogRules studio = rewording(true);
        std::erase_if(studio.rules, [](const LogRule& rule) {
            return rule.event == "teleport_started" || rule.event == "teleport_finished";
        });
        test::LogDesk desk;
        const LogSet logs = desk.read(buriedInNoise(session, studio));
        const Suggestions found = suggestionsFor(logs);
        QVERIFY(!found.assumedStart);
        const LogRules learnt = suggestedRules(logs, found);
        QVERIFY(!faultOfRules(learnt));
        const Report expected = analyse(session);
        const Report read = diagnose(*withRules(logs, learnt))->report();
        QCOMPARE(read.episodes.size(), expected.episodes.size());
        for (std::size_t index = 0; index < read.episodes.size(); ++index) {
            QCOMPARE(read.episodes[index].maskPath, expected.episodes[index].maskPath);
            QVERIFY(read.episodes[index].masks == expected.episodes[index].masks);
        }
    }

    void aRuleThatJoinsAnotherKeepsItsSources() {
        const auto learned = [](const std::string& prefix, const std::string& place) {
            return LogRule{.event = "loading_opened", .prefixes = {prefix}, .sources = {{prefix, place}}};
        };
        LogRules rules{.rules = {learned("Show", "A.ts:1")}};
        for (const LogRule& rule : {learned("Open", "B.ts:2"), learned("Open", "B.ts:7")}) {
            rules = withRuleAdded(std::move(rules), rule, {});
        }
        QCOMPARE(rules.rules.size(), 1U);
        QCOMPARE(pairsText(rules.rules[0].sources), "Open: B.ts:7, Show: A.ts:1");
    }

    void aBuiltInRuleThatHitsIsKept() {
        const LogSet logs = test::LogDesk().read(test::blackTeleport(0));
        const RuleCandidate candidate{.prefix = "黑幕开启", .fields = {{"时长", {"500"}}, {"来源", {"传送", "剧情"}}}};
        const LogRules rules = withRuleAdded({}, ruleFor(candidate, EventKind::BlackOpened), logs);
        QCOMPARE(rules.rules.size(), 2U);
        QCOMPARE(pairsText(rules.rules[0].fields), "owner: 来源");
        QVERIFY(rules.rules[0].owners == *parsePairs("传送：teleport，"));
        QVERIFY(rules.rules[1] == builtInRule(EventKind::BlackOpened));
    }
};

WAYGATE_TEST(CandidatesTest)

} // namespace waygate

#include "candidates_test.moc"
