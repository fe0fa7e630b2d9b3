#include "editor/logs/rules/message_template.h"
#include "editor/logs/rules/rule_edits.h"
#include "editor/session/judge/analyser.h"
#include "runtime/events/log_line.h"
#include "runtime/events/rule_faults.h"
#include "tests/editor/logs/log_testing.h"
#include "tests/support/log_fixtures/simulated_session.h"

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

} // namespace

class CandidatesTest : public QObject {
    Q_OBJECT
private slots:
    void aTemplateIsAPrefixThatMatchesItsMessage() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"打开Loading(升格) 距离=250", "打开Loading(升格) 距离={距离}"},
            {"Seq3 ready [id: 4]", "Seq3 ready"},
            {"[EntityId:17:Player] moved 3.5 m", "[EntityId:{EntityId}:Player] moved {n1} m"},
            {"Loaded /Game/A/B in 12", "Loaded {n1} in"},
            {"Spawn Rock_12 as 'x y' now", "Spawn {n1} as {n2} now"},
            {"Dump {\"a\": 1}", "Dump"},
            {"12 left", ""}};
        for (const auto& [message, expected] : cases) {
            std::string prefix;
            makeTemplate(message, prefix);
            QCOMPARE(prefix, expected);
            std::vector<NamedText> captures;
            QVERIFY(matchPattern(LogPattern::parse(prefix), message, captures));
        }
    }

    void rewordedCoverLinesRankInTheTopTen() {
        const Recording session = test::simulatedSession();
        for (const bool withStudioWords : {false, true}) {
            const LogRules studio = rewording(withStudioWords);
            test::LogDesk desk;
            const LogSet logs = desk.read(buriedInNoise(session, studio));
            QVERIFY(logs.logs[0].scan->hits.empty());
            const RuleCandidates found = *findCandidates(logs, 10);
            QCOMPARE(found.teleports, 12);
            std::set<EventKind> ranked;
            for (const RuleCandidate& candidate : found.ranked) {
                if (const std::optional<Event> event = test::eventOfLine(candidate.example, studio)) {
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
        const RuleCandidates found = *findCandidates(logs, 10);
        QVERIFY(found.assumedStart.empty());
        LogRules learnt;
        for (const RuleCandidate& candidate : found.ranked) {
            if (candidate.likelyEvent) {
                learnt = withRuleAdded(learnt, ruleFor(candidate, *candidate.likelyEvent), logs);
            }
        }
        QVERIFY(!faultOfRules(learnt));
        const Report expected = analyse(session);
        const Report read = diagnose(*withRules(logs, learnt))->report();
        QCOMPARE(read.episodes.size(), expected.episodes.size());
        for (std::size_t index = 0; index < read.episodes.size(); ++index) {
            QCOMPARE(read.episodes[index].maskPath, expected.episodes[index].maskPath);
            QVERIFY(read.episodes[index].masks == expected.episodes[index].masks);
        }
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
