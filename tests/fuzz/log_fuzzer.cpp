#include "editor/logs/privacy/safe_text.h"
#include "editor/logs/rules/rule_candidates.h"
#include "editor/logs/scan/log_stream.h"
#include "editor/session/judge/analyser.h"
#include "runtime/events/log_line.h"

#include <algorithm>

namespace waygate {
namespace {

/// Short prefixes, which random bytes reach easily.
const LogRules& fuzzedRules() {
    static const LogRules rules{"<{level}|{module}|{time}> ",
                                {{"black_opened", {"B {tag} "}, {{"owner", "tag"}}, {}, {{"T", "teleport"}}},
                                 {"teleport_started", {"S"}, {{"position", "p"}, {"reason", "r"}}, {{"k", "1"}}, {}}}};
    return rules;
}

std::vector<Event> eventsOfPieces(std::string_view first, std::string_view second) {
    LogStream stream(fuzzedRules());
    std::vector<Event> events = stream.feed(first);
    std::ranges::move(stream.feed(second), std::back_inserter(events));
    std::ranges::move(stream.finish(), std::back_inserter(events));
    return events;
}

void checkLog(std::string_view bytes) {
    static const RuleMatcher matcher(fuzzedRules());
    static LogLineWriter writer(fuzzedRules());
    const Recording recording{{{"a", "fuzzed.log"}},
                              eventsOfPieces(bytes.substr(0, bytes.size() / 2), bytes.substr(bytes.size() / 2))};
    WAYGATE_ASSERT(std::ranges::is_sorted(recording.events, {}, &Event::timeMs));
    analyse(recording);

    for (Event event : recording.events) {
        event.timeMs = event.line = 0;
        if (const std::optional<std::string> line = writer.line(event)) {
            const std::optional<RuleMatch> again = matcher.match(matcher.grammar().parse(*line));
            WAYGATE_ASSERT(again && again->event == event);
        }
    }
    WAYGATE_ASSERT(bytes.starts_with(safePrefix(bytes)));
    templateText(bytes);
    safeUrl(bytes);
    candidateOfLine(matcher.grammar(), decodeLine(bytes.substr(0, bytes.find('\n')), bytes.size() % 2 == 0));
}

} // namespace
} // namespace waygate

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    waygate::checkLog({reinterpret_cast<const char*>(data), size});
    return 0;
}
