#include "editor/logs/templates/word_slots.h"

#include "editor/base/ascii.h"

#include <algorithm>

namespace waygate {
namespace {

/// `words` has a blank before and after each.
bool isListed(std::string_view word, std::string_view words) {
    return words.find(" " + ascii::lower(word) + " ") != std::string_view::npos;
}

/// "BagView", "fire_ball" and "a.b" are no words of a sentence.
bool looksLikeName(std::string_view word) {
    const auto hump =
        std::ranges::adjacent_find(word, [](char a, char b) { return a >= 'a' && a <= 'z' && b >= 'A' && b <= 'Z'; });
    return hump != word.end() || word.find_first_of("_.") != std::string_view::npos;
}

} // namespace

std::size_t varietyNeeded(std::span<const Term> terms, std::size_t index) {
    constexpr std::size_t unannounced = 8;
    const Term& term = terms[index];
    const std::string_view after = terms[index + 1].gap;
    const std::size_t tags = tagCount(terms);
    const bool inCode =
        term.gap.ends_with("::") || after.starts_with("::") || after.starts_with('(') || after.starts_with('=');
    if (index < tags || inCode ||
        std::ranges::none_of(term.word, [](char c) { return ascii::isLetter(c) || ascii::isHigh(c); })) {
        return 0;
    }
    const std::size_t otherWords = terms.size() - 2 - tags;
    const bool chinese = ascii::isHigh(term.word.front());
    if (index == tags) {
        return !chinese && otherWords >= 3 && after == " " ? unannounced : 0;
    }
    const bool afterColon = !term.hasValue && hasColon(term.gap);
    if (isAnnounced(terms, index)) {
        // "Failed to open" and "waiting for ground" go on with the call's own words.
        const std::string_view before = terms[index - 1].word;
        const bool waits = index > 1 && ascii::lower(terms[index - 2].word).starts_with("wait");
        return before == "to" || waits ? 4 : afterColon || before == "by" || before == "for" ? 2 : 3;
    }
    const bool enclosed =
        (term.gap.ends_with('(') && after.starts_with(')')) || (term.gap.ends_with('[') && after.starts_with(']'));
    // A colon after the first word ends the speaker's name, and the call's own words follow.
    if (enclosed || (afterColon && index > tags + 1)) {
        return 4;
    }
    if (chinese || after.starts_with(':')) {
        return 0;
    }
    return looksLikeName(term.word) && !afterColon ? 5 : otherWords >= 2 ? unannounced : 0;
}

bool isAnnounced(std::span<const Term> terms, std::size_t index) {
    if (index == 0 || terms[index].hasValue) {
        return false;
    }
    const std::string_view before = terms[index - 1].word;
    const std::string_view gap = terms[index].gap;
    if (hasColon(gap)) {
        return namesValue(before);
    }
    return gap.find_first_not_of(" \"'") == std::string_view::npos &&
           (namesValue(before) || isListed(before, " for by from to of at as via with on in into "));
}

bool isActionWord(std::string_view word) {
    const std::string lower = ascii::lower(word);
    if (ascii::isHigh(word.front())) {
        return std::ranges::any_of(
            std::initializer_list<std::string_view>{"开始", "结束", "完成", "打开", "关闭", "开启", "显示", "隐藏",
                                                    "成功", "失败", "发送", "收到", "超时", "取消", "跳过"},
            [&](std::string_view action) { return word.find(action) != std::string_view::npos; });
    }
    return (lower.size() > 4 && (lower.ends_with("ed") || lower.ends_with("ing"))) ||
           isListed(
               lower,
               " open close show shown hide hidden begin end start stop finish done complete abort cancel skip fail "
               "success ok error timeout add remove push pop raise lower enter leave exit send sent resend retry "
               "receive recv ack on off up down in out lock unlock ready ");
}

bool namesValue(std::string_view word) {
    return isListed(word, " user player owner name reason cause source tag type kind id level map actor entity key "
                          "host version attempt  ") ||
           std::ranges::any_of(std::initializer_list<std::string_view>{"来源", "原因", "名称", "名字", "类型", "玩家",
                                                                       "标签", "持有者", "关卡", "地图", "版本"},
                               [&](std::string_view name) { return word.ends_with(name); });
}

bool hasColon(std::string_view gap) {
    return (gap.find(':') != std::string_view::npos && gap.find("::") == std::string_view::npos) ||
           gap.find("：") != std::string_view::npos;
}

bool turnsQuotation(std::span<const Term> terms, std::size_t index) {
    const std::string_view gap = terms[index].gap;
    // An apostrophe, as in "can't", has no blank beside it.
    return std::ranges::count_if(gap, [](char c) { return c == '"' || c == '\''; }) % 2 == 1 &&
           (gap != "'" || index == 0 || index + 1 == terms.size());
}

std::size_t tagCount(std::span<const Term> terms) {
    bool inTag = false;
    for (std::size_t index = 0; index + 1 < terms.size(); ++index) {
        const std::string_view gap = terms[index].gap;
        const bool opens = gap.ends_with('[') || gap.ends_with("【");
        const bool closes = gap.find(']') != std::string_view::npos || gap.find("】") != std::string_view::npos;
        inTag = opens || (inTag && !closes);
        if (!inTag) {
            return index;
        }
    }
    return terms.size() - 1;
}

} // namespace waygate
