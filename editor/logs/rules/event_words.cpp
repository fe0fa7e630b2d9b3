#include "editor/logs/rules/event_words.h"

#include "editor/base/ascii.h"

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

bool hasKey(const RuleCandidate& candidate, Field field) {
    return std::ranges::any_of(candidate.fields, [field](const CandidateField& each) {
        return ascii::lower(each.key) == ascii::lower(specOf(field).key);
    });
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

double coverWeight(const RuleCandidate& candidate) {
    const std::string text = ascii::lower(candidate.prefix);
    const std::string module = ascii::lower(candidate.module);
    const auto namesCover = [](const std::string& words) {
        return mentions(words, blackWords) || mentions(words, loadingWords) || mentions(words, maskWords);
    };
    const bool screenModule = module == "ui" || module == "logui" || module == "gui" || namesCover(module) ||
                              mentions(module, "screen|hud|widget|界面");
    const double byWords = namesCover(text) ? (candidate.likelyEvent ? 8 : 2) : (candidate.likelyEvent ? 1.5 : 1);
    return std::min(byWords * (screenModule ? 6 : 1), 12.0);
}

double startWeight(const RuleCandidate& candidate) {
    const bool byWords =
        candidate.likelyEvent == EventKind::TeleportStarted || candidate.likelyEvent == EventKind::TeleportRequested;
    const bool byFields =
        hasKey(candidate, Field::TeleportId) || (hasKey(candidate, Field::Version) && hasKey(candidate, Field::Reason));
    if (byWords || byFields) {
        return candidate.likelyEvent == EventKind::TeleportStarted || hasKey(candidate, Field::Reason) ? 100 : 30;
    }
    return mentions(ascii::lower(candidate.prefix + " " + candidate.module), teleportWords) ? 1 : 0;
}

} // namespace waygate
