#include "editor/learn/learning.h"

#include "editor/learn/drift.h"
#include "editor/learn/learned_rules.h"
#include "editor/learn/reason_words.h"
#include "editor/learn/sample_logs.h"
#include "editor/learn/silent_events.h"

#include <algorithm>

namespace waygate {
namespace {

LearnedConstant besideProject(const SourceConstant& found, const Constants& constants) {
    LearnedConstant constant{found, found.field->get(&constants), {}};
    if (isAbsent(found.value)) {
        constant.doubt = Text("learn.constant.unknown", "Only the running game knows its value.");
    } else if (const Result<ConfigValue> checked = checkValue(*found.field, found.value); !checked) {
        constant.value = Absent{};
        constant.doubt = checked.error().cause;
    } else {
        constant.value = *checked;
        if (!found.certain) {
            constant.doubt =
                Text("learn.constant.unsure", "Its name or unit is unclear, or another constant fits too.");
        }
    }
    return constant;
}

} // namespace

Message LearnedRule::reason() const {
    return sentences({evidence, doubt, remark});
}

Message Learning::summary() const {
    const auto sure = std::ranges::count_if(rules, &LearnedRule::applied);
    const Message counts =
        Text("learn.summary", "Files: {files}. Log calls: {calls}. Rules: {sure} sure, {doubtful} to confirm. "
                              "Constants: {constants}. Events with no line: {silent}.")
            .with("files", files)
            .with("calls", logCalls)
            .with("sure", sure)
            .with("doubtful", std::ssize(rules) - sure)
            .with("constants", std::ranges::count_if(constants, &LearnedConstant::applied))
            .with("silent", silent.size());
    return weighedLogCalls == logCalls
               ? counts
               : sentences(
                     {counts,
                      Text("learn.summary.weighed",
                           "The client is large, so only the {calls} log calls that are nearest to the teleport's code "
                           "were weighed. To have others weighed, give only their folders and the teleport's.")
                          .with("calls", weighedLogCalls)});
}

Result<Learning> learn(const SourceScan& scan, const Project& project, std::span<const std::filesystem::path> logs,
                       const JobControl& control) {
    Learning learning{.files = scan.files,
                      .logCalls = scan.lines.size(),
                      .weighedLogCalls = scan.weighedLines,
                      .rules = learnedRules(scan, project.logRules)};
    if (!logs.empty()) {
        if (const Status tried = tryOnSampleLogs(learning, project.logRules, logs, control); !tried) {
            return tried.error();
        }
    }
    for (const SourceConstant& found : scan.constants) {
        learning.constants.push_back(besideProject(found, project.constants));
    }
    learning.silent = silentEvents(scan, learning.rules, project.logRules);
    addDrift(learning, scan, project.logRules);
    return learning;
}

} // namespace waygate
