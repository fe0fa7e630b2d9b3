#include "editor/report/html_report.h"
#include "editor/report/json_report.h"
#include "editor/session/judge/analyser.h"
#include "editor/session/replay/replay.h"
#include "editor/session/trace_file.h"

/// Whatever opens as a trace can be analysed, drawn and replayed, and opens again once saved.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace waygate;
    const Result<Trace> trace = parseTrace({reinterpret_cast<const char*>(data), size}, "fuzzed");
    if (!trace) {
        WAYGATE_ASSERT(trace.error().line > 0);
        return 0;
    }
    const Report report = analyse(trace->recording);
    WAYGATE_ASSERT(!jsonReport(report).empty() && !htmlReport(Session({}, *trace, report)).empty());
    const Replay replay(trace->recording, report);
    const Millis middleMs = (replay.startMs() + replay.endMs()) / 2;
    WAYGATE_ASSERT(replay.stateAt(0, middleMs).blackOpacity() <= 1);

    const Result<Trace> again = parseTrace(traceText(*trace), "saved");
    WAYGATE_ASSERT(again && again->recording.events.size() == trace->recording.events.size());
    return 0;
}
