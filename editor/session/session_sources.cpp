#include "editor/session/session_sources.h"

#include "editor/logs/privacy/safe_text.h"
#include "editor/session/diagnosis.h"
#include "editor/session/judge/analyser.h"
#include "editor/sim/simulation.h"
#include "runtime/base/paths.h"
#include "runtime/events/log_line.h"
#include "runtime/fields/field_table.h"

namespace waygate {
namespace {

SharedSession sessionOf(std::string title, Trace trace, Privacy privacy) {
    // A simulation holds nothing but the project's own names.
    if (privacy == Privacy::Redacted && !trace.scenario) {
        redact(trace.recording);
    }
    return std::make_shared<const Session>(std::move(title), std::move(trace), privacy);
}

} // namespace

const OutputKind simulatedLogOutput{Text("output.log", "a simulated log"), [](std::string_view head) {
                                        return head.starts_with("[" + formatLogStamp(virtualStartMs) + "]") &&
                                               head.find("(0x00000001ABAC0000)") != std::string_view::npos;
                                    }};

Result<SharedSession> simulateSession(const Project& project, const ProjectWorlds& worlds, const Scenario& scenario,
                                      DetailEvents details, const JobControl& control) {
    const Result<Constants> constants = constantsFor(project, scenario);
    if (!constants) {
        return constants.error();
    }
    Project tuned = project;
    tuned.constants = *constants;
    Result<Simulation> simulation =
        simulate(tuned, worlds, scenario, {.details = details == DetailEvents::With, .control = control});
    if (!simulation) {
        return simulation.error();
    }
    Report report = analyseSimulation(simulation->recording);
    report.players = std::move(simulation->players);
    return std::make_shared<const Session>(scenario.id, traceOf(std::move(simulation->recording), tuned, scenario),
                                           std::move(report));
}

Result<SharedSession> openTrace(const std::filesystem::path& file, Privacy privacy) {
    Result<Trace> trace = loadTrace(file);
    return trace ? Result<SharedSession>(sessionOf(toUtf8(file.filename()), *std::move(trace), privacy))
                 : trace.error();
}

SharedSession copyToExport(const Session& session, Privacy privacy) {
    if (session.logs()) {
        return diagnose(*session.logs(), privacy, session.title());
    }
    return sessionOf(session.title(), session.trace(), std::min(privacy, session.privacy()));
}

void protectInputs(const Session& session, OutputGuard& guard) {
    for (const ClientLog& log : session.logs() ? std::span(session.logs()->logs) : std::span<const ClientLog>()) {
        guard.protect(log.file.origin);
    }
}

std::string traceText(const Session& session) {
    Trace trace = session.trace();
    for (EventSource& source : trace.recording.sources) {
        source.file = session.privacy() == Privacy::Redacted ? withoutUserName(source.file) : source.file;
    }
    return traceText(trace);
}

} // namespace waygate
