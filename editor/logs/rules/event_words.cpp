#include "editor/logs/rules/event_words.h"

#include "editor/base/ascii.h"

#include <bit>

namespace waygate {
namespace {

/// Words with "|" between them, of which one must occur.
using AnyOf = std::string_view;

constexpr AnyOf blackWords = "black|fade|curtain|黑屏|黑幕|黑场|淡入|淡出";
constexpr AnyOf loadingWords = "loading|load screen|loadscreen|加载界面|加载页|加载画面|读条|过图";
constexpr AnyOf maskWords = "mask|cover|overlay|veil|遮罩|遮挡|蒙版";
constexpr AnyOf openWords = "open|show|raise|add|begin|start|push|enable| on$| up$|打开|开启|显示|添加|开始|拉起";
constexpr AnyOf closeWords =
    "close|hide|hidden|remove|lower|dismiss|lift|disable| end| pop| off$| down$|关闭|隐藏|移除|结束|撤";
constexpr AnyOf teleportWords = "teleport|warp|fast travel|传送|瞬移";
constexpr AnyOf rebornWords = "reborn|respawn|rescue|falling|坠落|重生|复活";
constexpr AnyOf loadDoneWords = "loaddone|load done|load_done|加载完成";
constexpr AnyOf startWords = "start|begin|开始";
constexpr AnyOf finishWords = "finish|complete|done|arrived| end$|完成|结束";
constexpr AnyOf sendWords = "send|sent|req|发包|发送|请求";
constexpr AnyOf answerWords = "answer|rsp|resp|recv|receive|reply| ack|收包|收到|回包";

bool mentions(std::string_view lowerText, AnyOf words) {
    for (std::size_t start = 0, end = 0; start < words.size(); start = end + 1) {
        end = std::min(words.find('|', start), words.size());
        const std::string_view word = words.substr(start, end - start);
        if (word.ends_with('$') ? lowerText.ends_with(word.substr(0, word.size() - 1))
                                : lowerText.find(word) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

struct Clue {
    EventKind kind;
    AnyOf subject;
    AnyOf action;
};

/// The first that fits is taken, so the narrower ones come first.
constexpr Clue clues[] = {
    {EventKind::LoadDoneGaveUp, loadDoneWords, "gave up|give up|exhaust|耗尽|放弃"},
    {EventKind::LoadDoneAnswered, loadDoneWords, answerWords},
    {EventKind::LoadDoneSent, loadDoneWords, sendWords},
    {EventKind::BlackSkipped, blackWords, "skip|跳过"},
    {EventKind::LoadingPromoted, loadingWords, "promot|upgrad|升格|升级"},
    {EventKind::LoadingClosed, loadingWords, closeWords},
    {EventKind::LoadingOpened, loadingWords, openWords},
    {EventKind::BlackClosed, blackWords, closeWords},
    {EventKind::BlackFadingIn, blackWords, "fade in|fadein|fading in|淡入"},
    {EventKind::BlackOpened, blackWords, openWords},
    {EventKind::BlackOpened, blackWords, "fade out|fadeout|to black|淡出"},
    {EventKind::SeamlessMaskClosed, maskWords, closeWords},
    {EventKind::SeamlessMaskOpened, maskWords, openWords},
    {EventKind::GroundConfirmed, "ground|floor|地面|贴地", "confirm|ready|pass|found| ok|就绪|通过|确认"},
    {EventKind::StallAlarm, teleportWords, "stall|stuck|still wait|too long|过久|卡住"},
    {EventKind::PlayerUnlocked, "unlock|解锁", "player|input|move|control|移动|玩家|输入"},
    {EventKind::PlayerLocked, " lock|锁定", "player|input|move|control|移动|玩家|输入"},
    {EventKind::StreamingFinished, "streaming|流送", finishWords},
    {EventKind::StreamingStarted, "streaming|流送", "start|begin|wait|开始|等待"},
    {EventKind::RebornFinished, rebornWords, finishWords},
    {EventKind::RebornStarted, rebornWords, startWords},
    {EventKind::TeleportAnswered, teleportWords, answerWords},
    {EventKind::TeleportRequested, teleportWords, sendWords},
    {EventKind::TeleportFinished, teleportWords, finishWords},
    {EventKind::TeleportStarted, teleportWords, startWords},
};

struct SenseWords {
    Sense sense;
    AnyOf words;
    AnyOf moreWords; ///< too loose for a guess from the words alone
};

constexpr SenseWords senseWords[] = {
    {Sense::LoadDone, loadDoneWords, "load complete|load finish|加载完毕"},
    {Sense::Ground, "ground|floor|地面|贴地", "terrain|落地检测|着地"},
    {Sense::Streaming, "streaming|流送", ""},
    {Sense::Loading, loadingWords, "加载图|加载屏"},
    {Sense::Black, blackWords, ""},
    {Sense::Mask, "mask|遮罩|蒙版", ""},
    {Sense::Control, "lock |locked|unlock|锁定|解锁", ""},
    {Sense::Reborn, rebornWords, "revive"},
    {Sense::Teleport, teleportWords, "tp |relocat|跃迁"},
    {Sense::Open, "open|show|raise|add |added|push|enable|on$|up$|打开|开启|显示|添加|拉起",
     "display|present|enter|acquire|进入|弹出|升起|挂起"},
    {Sense::Close,
     "close|closing|hide|hiding|hidden|remov|lower|dismiss|lift|disable|pop |popped|off$|down$|关闭|隐藏|移除|撤",
     "exit|leave|release|clear|退出|收起|释放|解除"},
    {Sense::Begin, startWords, "began|启动"},
    {Sense::Finish, finishWords, "end |ended|over$|完毕|抵达|到达"},
    {Sense::Send, sendWords, "notify|report|上报|通知"},
    {Sense::Answer, "answer|rsp|resp |respon|recv|receive|repl|ack |acked|acknowledg|收包|收到|回包",
     "响应|应答|回复|回执|返回"},
    {Sense::Confirm, "confirm|ready|pass|found|ok |就绪|通过|确认", "hit |命中"},
    {Sense::Lock, "lock |locked|锁定", ""},
    {Sense::Unlock, "unlock|解锁", ""},
    {Sense::Fade, "fade|fading|to black|from black|淡入|淡出", ""},
    {Sense::FadeIn, "fade in|fadein|fading in|淡入", ""},
    {Sense::Promote, "promot|upgrad|升格|升级", "escalat|转为|改用"},
    {Sense::Skip, "skip|跳过", "suppress|略过"},
    {Sense::GiveUp, "gave up|give up|giving up|exhaust|耗尽|放弃", ""},
    {Sense::Stall, "stall|stuck|still wait|too long|过久|卡住", ""},
    {Sense::Failure, "fail|error|timeout|timed out|abort|cancel|失败|错误|超时|取消|中断", ""},
    {Sense::Screen, maskWords, "screen|ui |gui |hud|widget|view |panel|界面|屏幕|黑屏|黑幕"},
    {Sense::Readiness, "ready|loaded|barrier|就绪", ""}};

/// Lower case, with a blank around each word, also inside "BeginTeleport".
std::string spacedWords(std::string_view text) {
    std::string spaced = " ";
    char before = ' ';
    for (std::size_t at = 0; at < text.size(); before = text[at++]) {
        const char c = text[at];
        const auto isUpper = [](char each) { return each != ascii::lower(each); };
        const bool belongs = ascii::isLetter(c) || ascii::isHigh(c);
        const bool hump =
            isUpper(c) &&
            (!isUpper(before) || (at + 1 < text.size() && ascii::isLetter(text[at + 1]) && !isUpper(text[at + 1])));
        if ((!belongs || hump || ascii::isHigh(c) != ascii::isHigh(before)) && spaced.back() != ' ') {
            spaced += ' ';
        }
        if (belongs) {
            spaced += ascii::lower(c);
        }
    }
    return spaced.back() == ' ' ? spaced : spaced + ' ';
}

/// Unlike mentions(), it takes an English word only where a word begins: "unlock" does not mention "lock".
bool mentionsWord(std::string_view spaced, AnyOf words) {
    for (std::size_t start = 0, end = 0; start < words.size(); start = end + 1) {
        end = std::min(words.find('|', start), words.size());
        std::string_view word = ascii::withoutLeadingBlanks(words.substr(start, end - start));
        const bool last = word.ends_with('$');
        word.remove_suffix(last ? 1 : 0);
        for (std::size_t at = spaced.find(word); at != std::string_view::npos; at = spaced.find(word, at + 1)) {
            if ((ascii::isHigh(word.front()) || spaced[at - 1] == ' ') &&
                (!last || at + word.size() + 1 == spaced.size())) {
                return true;
            }
        }
    }
    return false;
}

void addSenses(std::string_view text, Senses& senses, bool (*wanted)(Sense)) {
    const std::string spaced = spacedWords(text);
    for (const SenseWords& each : senseWords) {
        if (wanted(each.sense) && (mentionsWord(spaced, each.words) || mentionsWord(spaced, each.moreWords))) {
            senses.set(each.sense, true);
        }
    }
}

constexpr AnyOf onValues = "|true|on|yes|1|";
constexpr AnyOf offValues = "|false|off|no|0|";

bool isAmong(std::string_view value, AnyOf values) {
    return values.find("|" + ascii::lower(value) + "|") != std::string_view::npos;
}

} // namespace

std::optional<EventKind> guessEvent(std::string_view prefix) {
    const std::string text = " " + ascii::lower(prefix);
    const auto* found = std::ranges::find_if(
        clues, [&](const Clue& clue) { return mentions(text, clue.subject) && mentions(text, clue.action); });
    return found == std::end(clues) ? std::nullopt : std::optional(found->kind);
}

bool soundsLikeField(std::string_view key, Field field) {
    static const std::map<Field, AnyOf> synonyms{
        {Field::Owner, "owner|tag|source|from|by$|who|holder|来源|持有|标签|调用"},
        {Field::Version, "version|ver$|版本"},
        {Field::TeleportId, "teleport_id|tpid|传送点"},
        {Field::Retcode, "ret$|code|result|错误码|返回"},
        {Field::Reason, "reason|原因"},
        {Field::Position, "pos|loc|target|dest|位置|坐标|目标"},
        {Field::Level, "map|scene|关卡|场景|地图"},
        {Field::DistanceM, "dist|距离"},
        {Field::Attempt, "try|tries|retry|次数"},
        {Field::Tries, "try|attempt|count|次数"},
        {Field::Party, "team|group|队伍"},
        {Field::Members, "成员"},
        {Field::Player, "玩家"}};
    const std::string lower = ascii::lower(key);
    const auto found = synonyms.find(field);
    return lower == ascii::lower(specOf(field).key) || (found != synonyms.end() && mentions(lower, found->second));
}

std::optional<Mover> guessOwner(std::string_view name) {
    const std::string lower = ascii::lower(name);
    if (mentions(lower, rebornWords)) {
        return Mover::Reborn;
    }
    return mentions(lower, teleportWords) || lower == "tp" ? std::optional(Mover::Teleport) : std::nullopt;
}

std::optional<Sense> Senses::subject() const {
    const auto narrowest = static_cast<Sense>(std::countr_zero(bits_));
    return narrowest <= Sense::Teleport ? std::optional(narrowest) : std::nullopt;
}

bool Senses::namesEvent() const {
    using enum Sense;
    switch (subject().value_or(Screen)) {
    case LoadDone: return hasAny({Send, Answer, GiveUp});
    case Ground: return has(Confirm);
    case Loading:
    case Black:
    case Mask: return hasAny({Open, Close, Begin, Finish, FadeIn, Promote, Skip});
    case Control: return true;
    case Streaming:
    case Reborn: return hasAny({Begin, Finish});
    case Teleport: return hasAny({Begin, Finish, Send, Answer, Stall});
    default: return false;
    }
}

Senses sensesOf(std::string_view prefix, std::string_view module, std::span<const std::string_view> values) {
    const auto any = [](Sense /*sense*/) { return true; };
    const LogPattern pattern = LogPattern::parse(prefix);
    Senses senses;
    // A key names its value and not the line, as in "dist={dist}".
    std::string_view literal = pattern.beginning;
    for (const LogPattern::Capture& capture : pattern.captures) {
        const std::size_t key = literal.rfind(capture.name);
        addSenses(key == 0 || (key != std::string_view::npos && ascii::isHigh(capture.name.front()) &&
                               literal[key - 1] != ' ')
                      ? literal
                      : literal.substr(0, key),
                  senses, any);
        literal = capture.literalAfter;
    }
    addSenses(literal, senses, any);
    for (const std::string_view value : values) {
        addSenses(value, senses, any);
        if (isSwitchValue(value) && !ascii::isDigit(value.front())) {
            senses.set(Sense::Open, isAmong(value, onValues));
            senses.set(Sense::Close, isAmong(value, offValues));
        }
    }
    if (!senses.subject()) {
        addSenses(module, senses, [](Sense sense) { return sense <= Sense::Teleport; });
        senses.set(Sense::SubjectInModule, true);
    }
    addSenses(module, senses, [](Sense sense) { return sense == Sense::Screen; });
    return senses;
}

bool isSwitchValue(std::string_view value) {
    return !value.empty() && (isAmong(value, onValues) || isAmong(value, offValues));
}

} // namespace waygate
