#include "editor/learn/reason_words.h"

#include <map>

namespace waygate {
namespace {

Message remarkWords(const SourceRemark& remark) {
    static const std::map<std::string, Text> texts{
        {"known", Text("learn.clue.known", "It has the built-in words \"{text}\".")},
        {"message", Text("learn.clue.message", "The message says \"{text}\".")},
        {"function", Text("learn.clue.function", "The function is {text}.")},
        {"class", Text("learn.clue.class", "It is in {text}.")},
        {"beside", Text("learn.clue.beside", "Beside it stands {text}.")},
        {"condition", Text("learn.clue.condition", "It depends on {text}.")},
        {"comment", Text("learn.clue.comment", "The function's comment says \"{text}\".")},
        {"reached", Text("learn.clue.reached", "The teleport comes here from {text}.")},
        {"paired", Text("learn.clue.paired", "The other half of its pair is at {text}.")},
        {"weak", Text("learn.doubt.weak", "That is too little to be sure.")},
        {"untied", Text("learn.doubt.untied", "But neither its words nor any call ties it to a teleport.")},
        {"resends", Text("learn.doubt.resends", "But it logs only resends, and no line of the first sending is sure.")},
        {"ambiguous", Text("learn.doubt.ambiguous", "But it fits {text} as well.")},
        {"repeats", Text("learn.doubt.repeats", "But {text} logs the same event on the same path.")},
        {"second", Text("learn.doubt.second", "But {text} is the likelier line for this event.")},
        {"optional", Text("learn.doubt.optional", "A verdict does not need this event, so it is only offered.")},
    };
    const auto found = texts.find(remark.kind);
    WAYGATE_ASSERT(found != texts.end());
    return found->second.with("text", remark.text);
}

} // namespace

Message sentences(const std::vector<Message>& all) {
    Message joined;
    for (const Message& each : all) {
        if (!each.empty()) {
            joined = joined.empty()
                         ? each
                         : Text("learn.sentences", "{first} {second}").with("first", joined).with("second", each);
        }
    }
    return joined;
}

Message evidenceWords(const std::vector<SourceRemark>& clues) {
    std::vector<Message> all;
    std::ranges::transform(clues, std::back_inserter(all), remarkWords);
    return sentences(all);
}

Message doubtWords(const SourceRemark& doubt) {
    return remarkWords(doubt);
}

} // namespace waygate
