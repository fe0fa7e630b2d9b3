#include "editor/base/text_codec.h"
#include "editor/logs/rules/rule_candidates.h"
#include "editor/logs/rules/safe_patterns.h"
#include "editor/logs/templates/grouping.h"
#include "editor/logs/templates/line_census.h"
#include "editor/logs/templates/template_text.h"
#include "runtime/events/rule_faults.h"
#include "tests/editor/logs/log_testing.h"

#include <random>

namespace waygate {
namespace {

using Messages = std::vector<std::string>;

/// The templates of the messages, with " / " between them.
std::string groupsOf(const Messages& messages) {
    std::vector<GroupedMessage> grouped;
    for (const std::string& each : messages) {
        grouped.push_back({{}, each});
    }
    std::string text;
    for (const MessageGroup& group : groupMessages(grouped)) {
        text += (text.empty() ? "" : " / ") + patternOfTerms(group.terms);
    }
    return text;
}

Messages eachIn(const std::string& message, const Messages& values) {
    Messages messages;
    for (const std::string& value : values) {
        messages.push_back(std::string(message).replace(message.find('%'), 1, value));
    }
    return messages;
}

} // namespace

class TemplatesTest : public QObject {
    Q_OBJECT
private slots:
    void oneLineShowsItsEvidentValues() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"打开Loading(升格) 距离=250", "打开Loading(升格) 距离={距离}"},
            {"Seq3 ready [id: 4]", "Seq{n1} ready"},
            {"Sending C2S_LoadDone now", "Sending C2S_LoadDone now"},
            {"[EntityId:17:Player] moved 3.5 m", "[EntityId:{EntityId}:Player] moved {n1} m"},
            {"Loaded /Game/A/B in 12 ms", "Loaded {n1} in {n2}"},
            {"Spawn Rock_12 as 'x' now", "Spawn {n1} as '{n2}' now"},
            {"[UI] [id: 3] open [layer: 2]", "[UI] [id: {id}] open"},
            {"lock tag=\"View Lock\", ws=Source{1, 2}", "lock tag=\"{tag}\", ws={ws}"},
            {"第3次发送，版本：30", "第{n1}次发送，版本：{版本}"},
            {"Dump {\"a\": 1}", "Dump {n1}"},
            {"12 left", ""}};
        for (const auto& [message, expected] : cases) {
            QCOMPARE(candidateOfLine(LineGrammar(), "LogGame: " + message).prefix, expected);
        }
    }

    void oneCallIsOneTemplate() {
        QCOMPARE(groupsOf({"[Barrier] ready, v30", "[Barrier] ready, v31"}), "[Barrier] ready, v{version}");
        QCOMPARE(groupsOf(eachIn("ready for %", {"portal", "party", "quest"})), "ready for {n1}");
        QCOMPARE(groupsOf(eachIn("黑幕开启 来源：%", {"传送", "剧情"})), "黑幕开启 来源：{来源}");
        QCOMPARE(groupsOf({"sent 12 bytes, ok", "sent 2048 bytes (2.0 KB), ok"}), "sent {n1}, ok");
        QCOMPARE(groupsOf({"kicked user 17 from the room", "kicked user mallory from the room"}),
                 "kicked user {user} from the room");
        QCOMPARE(groupsOf(eachIn("chat \"%\" sent", {"on my way", "wait for me", "good game all", "one more try"})),
                 "chat \"{n1}\" sent");
        QCOMPARE(
            groupsOf({"pass from ann by sea", "pass from bob by air", "pass from cy by road", "pass from di by rail"}),
            "pass from {n1} by {by}");
    }

    void twoCallsAreTwoTemplates() {
        const std::string source = "C:\\Build\\" + std::string(300, 'x') + "\\Hero.cpp(900): AHero::%: state 2";
        for (const Messages& messages :
             {eachIn(source, {"BeginTeleport", "EndTeleport", "OnGround", "OnAbort", "OnPossess", "OnDeath"}),
              eachIn("Teleport flow: %", {"begin", "end", "aborted", "skipped", "failed"}),
              eachIn("[屏幕] %", {"黑幕开启", "黑幕关闭", "显示加载界面", "隐藏加载界面", "刷新任务", "刷新背包",
                                  "进入战斗", "离开战斗", "播放动画"}),
              eachIn("fade to %", {"black", "clear"}), eachIn("waiting for %", {"ground", "party"}),
              eachIn("ui.black.%", {"open", "close"}), eachIn("LoadDone % 30", {">>", "<<"}),
              Messages{"send LoadDone packet 30", "send LoadDone packet again 30"}}) {
            std::vector<GroupedMessage> grouped;
            for (const std::string& each : messages) {
                grouped.push_back({{}, each});
            }
            QVERIFY2(groupMessages(grouped).size() == messages.size(), groupsOf(messages).c_str());
        }
    }

    void aWordThatMayBeAValueIsHidden() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"sign in with password hunter", "sign in with password {hidden1}"},
            {"Join succeeded: Zolabiku", "Join succeeded: {hidden1}"},
            {"chat \"meet me later\" sent", "chat \"{hidden1}\" sent"},
            {"nick=Zhang San joined", "nick={nick} {hidden1} joined"},
            {"Curtain: add tag=TP", "Curtain: add tag={tag}"},
            {"in as = 'a', /b/c, key: Zolabiku", "in as = {hidden1}"},
            {"Joined well: uiGRZYfgyyajIh2PAKFc", "Joined well: {hidden1}"},
            {"Curtain: rises slowly", "Curtain: rises slowly"},
            {"[屏幕] 黑幕开启，来源：张三", "[屏幕] 黑幕开启，来源：{hidden1}"}};
        for (const auto& [message, expected] : cases) {
            QCOMPARE(safePattern(candidateOfLine(LineGrammar(), "LogGame: " + message).prefix), expected);
        }
    }

    void aPrefixIsValidAndMatchesItsWholeGroup() {
        const Messages pieces{"open", "for",  "user", " ",  " ",  " ", "=",    ":",  "12",
                              "v3",   "\"",   "'",    "[",  "]",  "(", ")",    "{",  "}",
                              ": ",   "/a/b", "来源", "：", "，", ".", "true", "KB", "\xe3"};
        std::mt19937 random(5);
        Messages messages(4000, "A");
        std::vector<GroupedMessage> grouped;
        for (std::string& message : messages) {
            for (auto count = random() % 9; count > 0; --count) {
                message += pieces[random() % pieces.size()];
            }
            grouped.push_back({{}, message});
        }
        std::size_t members = 0;
        std::size_t withPrefix = 0;
        for (const MessageGroup& group : groupMessages(grouped)) {
            std::vector<std::string_view> own;
            own.reserve(group.members.size());
            for (const std::size_t member : group.members) {
                own.push_back(messages[member]);
            }
            members += own.size();
            if (const std::string prefix = prefixFor(group.terms, own); !prefix.empty()) {
                withPrefix += own.size();
                QVERIFY2(!faultOfRules({.rules = {{.event = "black_opened", .prefixes = {prefix}}}}), prefix.c_str());
                std::vector<NamedText> captures;
                for (const std::string_view message : own) {
                    QVERIFY2(matchPattern(LogPattern::parse(prefix), message, captures), prefix.c_str());
                }
            }
        }
        QCOMPARE(members, messages.size());
        QVERIFY(withPrefix > messages.size() * 8 / 10);
    }

    void everyLineHasItsMarkWhateverTheChunksThreadsAndEncoding() {
        std::string text = test::blackTeleport(0);
        test::LogNoise noise(3);
        for (Millis timeMs = 2000; timeMs < 5000; ++timeMs) {
            noise.append(text, timeMs);
        }
        const auto templatesOf = [](LogSet logs, std::size_t chunkBytes, unsigned threads) {
            logs.logs[0].file.chunkBytes = chunkBytes;
            const LineCensus census = *takeCensus(logs, {.threads = threads});
            Messages templates;
            for (const LineMark& mark : census.marks[0]) {
                templates.push_back(
                    mark.hasForm() ? patternOfTerms(census.templates[census.forms[mark.form].lineTemplate].terms) : "");
            }
            return templates;
        };
        test::LogDesk desk;
        const Messages expected = templatesOf(desk.read(text), 1 << 20, 1);
        QCOMPARE(expected.size(), 3005U);
        QCOMPARE(std::ranges::count(expected, ""), 5);
        QVERIFY(templatesOf(desk.read(text), 4096, 3) == expected);
        QVERIFY(templatesOf(desk.read(encodeText(text, {Encoding::Gbk})), 4096, 2) == expected);
    }
};

WAYGATE_TEST(TemplatesTest)

} // namespace waygate

#include "templates_test.moc"
