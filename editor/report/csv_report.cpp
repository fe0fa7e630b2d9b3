#include "editor/report/csv_report.h"

#include "editor/base/escaping.h"
#include "editor/logs/privacy/safe_text.h"
#include "editor/report/report_parts.h"
#include "editor/session/model/verdict.h"
#include "runtime/base/numbers.h"

namespace waygate {
namespace {

std::string wholeCell(std::optional<std::int64_t> value) {
    return value ? std::to_string(*value) : "";
}

template <class Enum>
std::string wordCell(const std::optional<Enum>& word) {
    return std::string(word ? nameOf(*word) : "");
}

std::string coversText(const Episode& episode) {
    std::vector<std::string> covers;
    covers.reserve(episode.masks.size());
    for (const MaskSpan& span : episode.masks) {
        covers.push_back(std::string(nameOf(span.cover)) + (span.owner.empty() ? "" : " (" + span.owner + ")"));
    }
    return joinedWith(covers, ", ");
}

} // namespace

std::string episodesCsv(const Session& session, const Translator& translator) {
    const Report& report = session.report();
    const auto text = [&](std::string_view words) {
        return csvCell(session.privacy() == Privacy::Redacted ? withoutUserName(words) : words);
    };
    std::string csv = "\xEF\xBB\xBF"
                      "start_ms,end_ms,duration_ms,player,kind,reason,flow,teleport_id,outcome,mask_path,covers,level,"
                      "map,x,y,z,ground_confirmed_ms,load_done_sends,held_up_by,findings,verdict,file,line,"
                      "conclusion,summary\r\n";
    const std::string conclusion =
        std::string(nameOf(conclusionOf(report))) + "," + text(headlineOf(report).words(translator)) + "\r\n";
    if (report.episodes.empty()) {
        csv += std::string(static_cast<std::size_t>(std::ranges::count(csv, ',')) - 1, ',') + conclusion;
    }
    for (const Episode& episode : report.episodes) {
        const auto axis = [&](double Vec3::* member) {
            return episode.position ? formatNumber(*episode.position.*member) : "";
        };
        const std::int64_t line = episode.evidence.empty() ? 0 : episode.evidence.front().line;
        for (const std::string& cell : {wholeCell(episode.startMs),
                                        wholeCell(episode.endMs),
                                        episode.outcome == Outcome::Unknown ? "" : wholeCell(episode.durationMs()),
                                        text(episode.player),
                                        std::string(nameOf(episode.kind)),
                                        text(episode.reason),
                                        wordCell(episode.flow),
                                        wholeCell(episode.teleportId),
                                        std::string(nameOf(episode.outcome)),
                                        wordCell(episode.maskPath),
                                        text(coversText(episode)),
                                        text(episode.level),
                                        text(episode.map),
                                        axis(&Vec3::x),
                                        axis(&Vec3::y),
                                        axis(&Vec3::z),
                                        wholeCell(episode.groundConfirmedMs),
                                        std::to_string(episode.loadDone.sentMs.size()),
                                        text(episode.party ? episode.party->heldUpBy : ""),
                                        text(joinedWith(findingTermsOf(report, episode, {}), " ")),
                                        text(verdictOf(episode).words(translator)),
                                        text(report.sources[episode.source].file)}) {
            csv.append(cell).append(",");
        }
        csv.append(line > 0 ? std::to_string(line) : "").append(",").append(conclusion);
    }
    return csv;
}

const OutputKind episodesCsvOutput{Text("output.csv", "a table of episodes"), [](std::string_view head) {
                                       return head.starts_with("\xEF\xBB\xBF"
                                                               "start_ms,end_ms,duration_ms,player,kind,");
                                   }};

} // namespace waygate
