#include "editor/triage/model/play_test.h"

#include "editor/base/text_codec.h"
#include "editor/logs/privacy/safe_text.h"
#include "runtime/config/suggestions.h"

#include <set>
#include <tuple>

namespace waygate {

std::string LogPlace::safePath() const {
    return withoutUserName(decodeLine(path, false));
}

bool SessionRows::replaces(const SessionRows& other, const std::string& presentReading) const {
    const bool stale = reading != presentReading;
    const bool otherStale = other.reading != presentReading;
    return std::tie(stale, reading, place) < std::tie(otherStale, other.reading, other.place);
}

void PlayTest::add(SessionRows session) {
    const auto [entry, isNew] = sessions.try_emplace(session.digest);
    repeats += isNew ? 0 : 1;
    if (isNew || session.replaces(entry->second, reading)) {
        entry->second = std::move(session);
    }
}

Status PlayTest::keepOnlyBuild(const std::string& build) {
    std::set<std::string> builds;
    for (const auto& [digest, session] : sessions) {
        builds.insert(session.build);
    }
    if (!builds.contains(build)) {
        builds.erase("");
        return Error{Text("triage.no_such_build", "No session is of the build \"{build}\". The logs name: [{builds}].")
                         .with("build", build)
                         .with("builds", commaSeparated(std::vector(builds.begin(), builds.end())))};
    }
    std::erase_if(sessions, [&](const auto& each) { return each.second.build != build; });
    return Done{};
}

std::shared_ptr<const Sentence> SentencePool::share(const Message& message) {
    std::string english = message.words();
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const Sentence>& shared = byEnglish_[std::move(english)];
    if (!shared) {
        shared = std::make_shared<const Sentence>(sentenceOf(message));
    }
    return shared;
}

} // namespace waygate
