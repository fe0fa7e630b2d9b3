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
    const Message message = text.with("ladder", ladderMs)
                                .with("window", constants.windowMs)
                                .with("sends", sends)
                                .with("attempts", constants.maxAttempts);
    const ProblemSubject subject{{ProjectPart::Kind::Constants}, "load_done.window_ms"};
    validation.report("ladder_exceeds_window", Severity::Warning, subject, message).fix = fixBySetting(
        subject, ladderMs, Text("fix.widen_window", "Widen the window to {ladder} ms").with("ladder", ladderMs));
}

void validateProbeTimeOut(Validation& validation) {
    const GroundProbeConstants& constants = validation.project.constants.groundProbe;
    if (constants.releaseAfterTries == 0) {
        return;
    }
    const Text text =
        Text("check.probe_gives_up",
             "The ground probe gives up after {tries} tries, so slow streaming drops a player through the floor.");
    const ProblemSubject subject{{ProjectPart::Kind::Constants}, "ground_probe.release_after_tries"};
    validation.report("probe_gives_up", Severity::Warning, subject, text.with("tries", constants.releaseAfterTries))
        .fix = fixBySetting(subject, std::int64_t{0}, Text("fix.wait_for_ever", "Wait for the ground"));
}

} // namespace waygate
