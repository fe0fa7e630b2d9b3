#include "editor/session/track/engine_failure.h"

namespace waygate {
namespace {

Message engineReason(const Event& event) {
    std::string_view reason = event.text(Field::Cause);
    reason.remove_prefix(std::min(reason.find_first_not_of(' '), reason.size()));
    if (reason.size() >= 2 && reason.front() == '\'' && reason.back() == '\'') {
        reason = reason.substr(1, reason.size() - 2);
    }
    const std::string_view type = event.text(Field::Type);
    if (reason.empty()) {
        return type.empty()
                   ? Message()
                   : Text("finding.engine.type", "The engine reported {type}, and gave no reason.").with("type", type);
    }
    return Text("finding.engine.reason", "The engine reported {type}: {reason}")
        .with("type", type)
        .with("reason", reason);
}

/// The types are those of ENetworkFailure and ETravelFailure. Empty where the finding's usual advice fits.
Message adviceFor(std::string_view type, FindingCode code) {
    const auto is = [type](std::initializer_list<std::string_view> types) {
        return std::ranges::count(types, type) > 0;
    };
    if (is({"OutdatedClient", "OutdatedServer", "NetGuidMismatch", "NetChecksumMismatch", "PackageVersion"})) {
        return Text("advice.engine.version",
                    "The two machines run different builds. Give both the same build and the same content.");
    }
    if (is({"ConnectionTimeout"})) {
        return code == FindingCode::JoinFailed
                   ? Text("advice.engine.no_answer", "Nobody answered. Check the address, the port and the firewall, "
                                                     "and that the server is listening.")
                   : Text("advice.engine.silence", "The other machine fell silent. Look in its log for a crash, or for "
                                                   "a load that blocked it for longer than the time-out.");
    }
    if (is({"PendingConnectionFailure", "FailureReceived"})) {
        return Text(
            "advice.engine.refused",
            "The server closed the connection, or turned this player away. Its own log gives the reason at this time.");
    }
    if (is({"NetDriverListenFailure"})) {
        return Text("advice.engine.listen",
                    "Check that no other program uses the port, and that the online subsystem has started.");
    }
    if (is({"NetDriverAlreadyExists", "NetDriverCreateFailure", "PendingNetGameCreateFailure"})) {
        return Text("advice.engine.driver", "This machine could not set up its net driver. Check the address, "
                                            "NetDriverDefinitions and the online subsystem.");
    }
    if (is({"InvalidURL"})) {
        return Text("advice.engine.url", "Check the travel's URL: the map's full name, and its options.");
    }
    if (is({"CheatCommands"})) {
        return Text("advice.engine.cheats", "A console command has switched travel off. Start the game again.");
    }
    return {};
}

} // namespace

Finding& noteEngineFailure(PlayerRecord& record, FindingCode code, Message message, const Event& failure,
                           const EpisodeFacts* facts) {
    Finding& finding = record.note(code, std::move(message), engineReason(failure), facts);
    if (const Message advice = adviceFor(failure.text(Field::Type), code); !advice.empty()) {
        finding.advice = advice;
    }
    return finding;
}

} // namespace waygate
