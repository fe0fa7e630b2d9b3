#include "editor/ui/logs/log_verdict.h"

#include "editor/base/escaping.h"
#include "editor/base/translation.h"
#include "editor/report/report_parts.h"
#include "editor/session/model/verdict.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/theme.h"

#include <QScrollBar>

namespace waygate {
namespace {

constexpr std::size_t mostListed = 30;

// Everything that goes into the page passes through one of these two.

QString escaped(const QString& text) {
    return fromUtf8(harmlessText(text.toStdString())).toHtmlEscaped();
}

QString escaped(const Message& message) {
    return escaped(toQString(message));
}

QString tinted(const QColor& color, const QString& html) {
    return "<span style='color:" + color.name() + "'>" + html + "</span>";
}

QString paragraph(const QString& html) {
    return html.isEmpty() ? html : "<p style='margin:0 0 5px 0'>" + html + "</p>";
}

QString section(const QString& title, const QString& html) {
    return html.isEmpty()
               ? html
               : "<p style='margin:8px 0 3px 0'><b>" + tinted(colors::muted, escaped(title)) + "</b></p>" + html;
}

QString anchor(const QString& target, const QString& text) {
    return "<a href='" + target + "' style='text-decoration:none; color:" + colors::accent.name() + "'>" +
           escaped(text) + "</a>";
}

std::optional<Cover> coverRaisedBy(EventKind kind) {
    switch (kind) {
    case EventKind::BlackOpened: return Cover::Black;
    case EventKind::LoadingOpened:
    case EventKind::LoadingPromoted: return Cover::Loading;
    case EventKind::SeamlessMaskOpened: return Cover::Seamless;
    default: return std::nullopt;
    }
}

std::pair<const Level*, const Node*> nodeWithTeleportId(const Project* project,
                                                        std::optional<std::int64_t> teleportId) {
    for (const Level& level : project != nullptr ? std::span(project->levels) : std::span<const Level>()) {
        for (const Node& node : level.nodes) {
            if (teleportIdOf(level, node) == teleportId) {
                return {&level, &node};
            }
        }
    }
    return {};
}

} // namespace

LogVerdict::LogVerdict(LogDesk& desk) : desk_(desk), context_(desk.context()) {
    setObjectName("logVerdictText");
    setOpenLinks(false);
    setFrameShape(NoFrame);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, &LogVerdict::follow, Qt::QueuedConnection);
    connect(&context_, &EditorContext::sessionChanged, this, &LogVerdict::showVerdict);
    connect(&context_, &EditorContext::selectionChanged, this, &LogVerdict::showVerdict);
    connect(&context_, &EditorContext::projectChanged, this, &LogVerdict::showVerdict);
    showVerdict();
}

void LogVerdict::showVerdict() {
    QString html;
    if (context_.session() == nullptr) {
        html = paragraph(
            tinted(colors::muted, escaped(tr("Open logs and choose an episode. This says which cover was up, who owned "
                                             "it, who held the party up, and which lines prove it."))));
    } else if (const Episode* episode = context_.episode()) {
        html = episodeHtml(*episode);
    } else {
        html = paragraph("<big>" + escaped(headlineOf(report())) + "</big>") +
               paragraph(report().episodes.empty()
                             ? QString()
                             : tinted(colors::muted, escaped(tr("Choose an episode to see its verdict.")))) +
               blindSpotsHtml() + otherFindingsHtml();
    }
    if (html != html_) {
        html_ = html;
        setHtml(html);
    }
}

void LogVerdict::follow(const QUrl& link) {
    const std::size_t index = link.path().toULongLong();
    if (context_.session() == nullptr) {
        return;
    }
    if (const std::vector<Event>& events = context_.session()->recording().events;
        link.scheme() == "event" && index < events.size()) {
        context_.setPlayer(events[index].source);
        context_.playhead().seekToEvent(index);
        if (desk_.ownsSession()) {
            emit desk_.lineRequested(events[index].source, events[index].line);
        }
    } else if (link.scheme() == "panel") {
        emit desk_.panelRequested(link.path());
    } else if (const Episode* episode = context_.episode(); episode != nullptr && link.scheme() == "node") {
        if (const auto [level, node] = nodeWithTeleportId(context_.project(), episode->teleportId); node != nullptr) {
            emit context_.objectRequested(level->id, node->id);
        }
    }
}

QString LogVerdict::episodeHtml(const Episode& episode) const {
    QString html =
        paragraph("<big>" + escaped(verdictOf(episode)) + "</big>") + coversHtml(episode) + partyHtml(episode);
    for (const std::size_t finding : std::span(episode.findings).first(std::min(episode.findings.size(), mostListed))) {
        html += findingHtml(report().findings[finding], true);
    }
    html += nodeHtml(episode) + blindSpotsHtml();
    QStringList lines;
    for (const Evidence& evidence :
         std::span(episode.evidence).first(std::min(episode.evidence.size(), 4 * mostListed))) {
        lines << tinted(colors::muted, clockText(evidence.timeMs)) + " &nbsp;" + evidenceLink(evidence) + " &nbsp;" +
                     fromUtf8(specOf(evidence.kind).name);
    }
    return html + section(tr("Its lines"), paragraph(lines.join("<br>"))) + otherFindingsHtml();
}

QString LogVerdict::findingHtml(const Finding& finding, bool inFull) const {
    const QString code =
        "<b>" +
        tinted(severityColor(finding.severity),
               escaped(tr("%1 %2:").arg(toQString(severityWords(finding.severity)), termTextWithName(finding.code)))) +
        "</b> ";
    QStringList links;
    for (const Evidence& evidence :
         std::span(finding.evidence).first(std::min<std::size_t>(finding.evidence.size(), inFull ? 8 : 1))) {
        links << evidenceLink(evidence);
    }
    const QString html = paragraph(code + escaped(finding.message) + " " + links.join(", "));
    const QString reasons = (escaped(finding.cause) + " " + escaped(finding.advice)).trimmed();
    return inFull && !reasons.isEmpty() ? html + paragraph(tinted(colors::muted, reasons)) : html;
}

QString LogVerdict::nodeHtml(const Episode& episode) const {
    if (!episode.teleportId) {
        return {};
    }
    const QString id = QString::number(*episode.teleportId);
    if (const auto [level, node] = nodeWithTeleportId(context_.project(), episode.teleportId); node != nullptr) {
        return paragraph(anchor(
            "node:0", tr("teleportId %1 is the node %2 in %3.").arg(id, fromUtf8(node->id), fromUtf8(level->id))));
    }
    return paragraph(tinted(colors::muted, escaped((context_.project() != nullptr
                                                        ? tr("No node of this project has teleportId %1.")
                                                        : tr("Open the project to see which node has teleportId %1."))
                                                       .arg(id))));
}

QString LogVerdict::coversHtml(const Episode& episode) const {
    QStringList lines;
    for (const MaskSpan& mask : std::span(episode.masks).first(std::min(episode.masks.size(), mostListed))) {
        const QString words = toQString(coverWords(mask.cover, mask.owner));
        lines << tinted(coverColor(mask.cover), "■ ") +
                     escaped(mask.toMs
                                 ? tr("%1, from %2 for %3")
                                       .arg(words, clockText(mask.fromMs),
                                            toQString(durationWords(*mask.toMs - mask.fromMs)))
                                 : tr("%1, from %2; no line shows it coming down").arg(words, clockText(mask.fromMs)));
        const auto raising = std::ranges::find_if(episode.evidence, [&](const Evidence& each) {
            return each.timeMs == mask.fromMs && coverRaisedBy(each.kind) == mask.cover;
        });
        lines.back() += raising == episode.evidence.end() ? QString() : " " + evidenceLink(*raising);
    }
    return paragraph(lines.join("<br>"));
}

/// The line at which the member who held the party up was ready at last.
QString LogVerdict::partyHtml(const Episode& episode) const {
    if (!episode.party || episode.party->heldUpBy.empty()) {
        return {};
    }
    const auto gapMs = [&](const Episode& other) {
        return other.party && other.player == episode.party->heldUpBy ? std::abs(other.startMs - episode.startMs)
                                                                      : neverMs;
    };
    const Episode& slowest = *std::ranges::min_element(report().episodes, {}, gapMs);
    const auto sent = std::ranges::find(slowest.evidence, EventKind::LoadDoneSent, &Evidence::kind);
    if (gapMs(slowest) == neverMs || sent == slowest.evidence.end()) {
        return {};
    }
    return paragraph(
        escaped(tr("%1 was the last to be ready, at %2.").arg(fromUtf8(slowest.player), clockText(sent->timeMs))) +
        " " + evidenceLink(*sent));
}

/// Beside an episode, its player's that belong to none; otherwise all.
QString LogVerdict::otherFindingsHtml() const {
    QString html;
    std::size_t count = 0;
    for (const Finding& finding : report().findings) {
        const bool listed =
            context_.episode() == nullptr || (!finding.episode && finding.source == context_.episode()->source);
        if (listed && ++count <= mostListed) {
            html += findingHtml(finding, &finding == context_.finding());
        }
    }
    if (count > mostListed) {
        html += paragraph(escaped(tr("%n more.", nullptr, static_cast<int>(count - mostListed))));
    }
    return section(context_.episode() != nullptr ? tr("Findings outside any episode") : tr("Findings"), html);
}

QString LogVerdict::blindSpotsHtml() const {
    QStringList sentences;
    bool wantsRules = false;
    for (const BlindSpot& spot : report().blindSpots) {
        if (context_.episode() == nullptr || context_.episode()->source == spot.source) {
            sentences << paragraph(escaped(blindSpotWords(spot)));
            wantsRules |= !spot.rules.empty();
        }
    }
    sentences.removeDuplicates();
    if (wantsRules) {
        sentences.prepend(
            paragraph(anchor("panel:logCandidates", tr("Find your game's wording among the candidates"))));
    }
    return section(tr("What the log cannot tell"), sentences.join(QString()));
}

QString LogVerdict::evidenceLink(const Evidence& evidence) const {
    const bool ownLog = report().sources.size() == 1 ||
                        (context_.episode() != nullptr && context_.episode()->source == evidence.source);
    const QString place =
        evidence.line == 0 ? clockText(evidence.timeMs)
        : ownLog           ? tr("line %1").arg(evidence.line)
                           : tr("%1, line %2").arg(context_.session()->playerName(evidence.source)).arg(evidence.line);
    return anchor("event:" + QString::number(evidence.eventIndex), QString(place).replace(' ', QChar::Nbsp));
}

} // namespace waygate
