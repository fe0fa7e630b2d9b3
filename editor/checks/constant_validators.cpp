#include "editor/checks/validators.h"

namespace waygate {

void validateLadder(Validation& validation) {
    const LoadDoneConstants& constants = validation.project.constants.loadDone;
    Millis ladderMs = 0;
    int sends = 0;
    for (int attempt = 0; attempt < constants.maxAttempts && !constants.backoffMs.empty(); ++attempt) {
        sends += ladderMs < constants.windowMs ? 1 : 0;
        ladderMs += constants.backoffMs[std::min(static_cast<std::size_t>(attempt), constants.backoffMs.size() - 1)];
    }
    if (ladderMs <= constants.windowMs) {
        return;
    }
    const Text text =
        sends < constants.maxAttempts
            ? Text("check.ladder_loses_sends", "The ladder takes {ladder} ms and its window only {window} "
                                               "ms, so just {sends} of the {attempts} attempts are made.")
            : Text("check.ladder_cut_short", "The ladder takes {ladder} ms and its window only {window} "
                                             "ms, so the wait after the last attempt is cut short.");
    validation.problems.push_back(
        {"ladder_exceeds_window",
         Severity::Warning,
         {.kind = ProblemSubject::Kind::Constants, .key = "load_done.window_ms"},
         text.with("ladder", ladderMs)
             .with("window", constants.windowMs)
             .with("sends", sends)
             .with("attempts", constants.maxAttempts),
         ProblemFix{Text("fix.widen_window", "Widen the window to {ladder} ms").with("ladder", ladderMs),
                    [ladderMs](Project& project) { project.constants.loadDone.windowMs = ladderMs; }}});
}

void validateProbeTimeOut(Validation& validation) {
    const GroundProbeConstants& constants = validation.project.constants.groundProbe;
    if (constants.releaseAfterTries == 0) {
        return;
    }
    validation.problems.push_back(
        {"probe_gives_up",
         Severity::Warning,
         {.kind = ProblemSubject::Kind::Constants, .key = "ground_probe.release_after_tries"},
         Text("check.probe_gives_up", "The ground probe gives up after {tries} tries, so slow streaming drops a player "
                                      "through the floor.")
             .with("tries", constants.releaseAfterTries),
         ProblemFix{Text("fix.wait_for_ever", "Wait for the ground"),
                    [](Project& project) { project.constants.groundProbe.releaseAfterTries = 0; }}});
}

} // namespace waygate
