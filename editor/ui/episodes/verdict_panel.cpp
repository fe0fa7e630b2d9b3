#include "editor/ui/episodes/verdict_panel.h"

#include "editor/base/clock_text.h"
#include "editor/base/escaping.h"
#include "editor/base/translation.h"
#include "editor/project/teleport_ids.h"
#include "editor/report/report_parts.h"
#include "editor/session/model/verdict.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/theme.h"

#include <QMetaMethod>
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

QString anchor(const QString& target, const QString& text, const QColor& color = colors::accent) {
    return "<a href='" + target + "' style='text-decoration:none; color:" + color.name() + "'>" + escaped(text) +
           "</a>";
}

std::optional<Cover> coverRaisedBy(EventKind kind) {
    switch (kind) {
    case EventKind::BlackOpened: return Cover::Black;
    case EventKind::LoadingScreenShown:
    case EventKind::LoadingOpened:
    case EventKind::LoadingPromoted: return Cover::Loading;
    case EventKind::SeamlessMaskOpened: return Cover::Seamless;
    default: return std::nullopt;
    }
}

std::pair<const Level*, const Node*> nodeOf(const Episode& episode, const Project* project) {
    return project != nullptr ? nodeWithTeleportId(*project, episode.teleportId)
                              : std::pair<const Level*, const Node*>();
}

} // namespace

VerdictPanel::VerdictPanel(EditorContext& context, const QString& name) : context_(context) {
    setObjectName(name);
    setAccessibleName(tr("Verdict"));
    setOpenLinks(false);
    setFrameShape(NoFrame);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, &VerdictPanel::follow, Qt::QueuedConnection);
    connect(&context_, &EditorContext::sessionChanged, this, &VerdictPanel::showVerdict);
    connect(&context_, &EditorContext::selectionChanged, this, &VerdictPanel::showVerdict);
    connect(&context_, &EditorContext::projectChanged, this, &VerdictPanel::showVerdict);
    showVerdict();
}

void VerdictPanel::showVerdict() {
    QString html;
    if (context_.session() == nullptr) {
        html = paragraph(tinted(
            colors::muted,
            escaped(tr("Open logs or run a scenario, and choose an episode. This says which cover was up, who owned "
                       "it, who held the party up, and which lines prove it."))));
    } else if (const Episode* episode = context_.episode()) {
        html = episodeHtml(*episode);
    } else {
        html = sessionHtml();
    }
    if (html != html_) {
        html_ = html;
        setHtml(html);
    }
}

QString VerdictPanel::sessionHtml() const {
    QString html = paragraph("<big>" + escaped(headlineOf(report())) + "</big>");
    if (const auto& scenario = context_.session()->trace().scenario; scenario && scenario->expectFindings) {
        html += paragraph(tinted(colors::muted, escaped(expectationOf(*scenario->expectFindings, report()).words)));
    }
    if (report().passedOver > 0) {
        html += paragraph(tinted(colors::muted, escaped(passedOverWords(report()))));
    }
    if (!report().episodes.empty() && report().findings.empty()) {
        html += paragraph(tinted(colors::muted, escaped(tr("Choose an episode to see its verdict."))));
    }
    return html + otherFindingsHtml() + blindSpotsHtml();
}

void VerdictPanel::follow(const QUrl& link) {
    const std::size_t index = link.path().toULongLong();
    if (context_.session() == nullptr) {
        return;
    }
    if (const std::vector<Event>& events = context_.session()->recording().events;
        link.scheme() == "event" && index < events.size()) {
        context_.setPlayer(events[index].source);
        context_.playhead().seekToEvent(index);
        emit context_.lineRequested(events[index].source, events[index].line);
    } else if (link.scheme() == "finding") {
        context_.selectFinding(index);
    } else if (link.scheme() == "rules") {
        emit rulesWanted();
    } else if (const Episode* episode = context_.episode(); episode != nullptr && link.scheme() == "node") {
        if (const auto [level, node] = nodeOf(*episode, context_.project()); node != nullptr) {
            emit context_.objectRequested(level->id, node->id);
        }
    }
}

QString VerdictPanel::episodeHtml(const Episode& episode) const {
    QString html =
        paragraph("<big>" + escaped(verdictOf(episode)) + "</big>") + coversHtml(episode) + partyHtml(episode);
    for (const std::size_t finding : std::span(episode.findings).first(std::min(episode.findings.size(), mostListed))) {
        html += findingHtml(report().findings[finding], true);
    }
    html += nodeHtml(episode) + blindSpotsHtml();
    QStringList lines;
    for (const Evidence& evidence :
         std::span(episode.evidence).first(std::min(episode.evidence.size(), 4 * mostListed))) {
        lines << tinted(colors::muted, fromUtf8(clockText(evidence.timeMs))) + " &nbsp;" + evidenceLink(evidence) +
                     " &nbsp;" + fromUtf8(specOf(evidence.kind).name);
    }
    return html + section(tr("Its lines"), paragraph(lines.join("<br>"))) + otherFindingsHtml();
}

QString VerdictPanel::findingHtml(const Finding& finding, bool inFull) const {
    const QString code =
        "<b>" +
        anchor("finding:" + QString::number(&finding - report().findings.data()),
               tr("%1 %2:").arg(toQString(severityWords(finding.severity)), termTextWithName(finding.code)),
               severityColor(finding.severity)) +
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

QString VerdictPanel::nodeHtml(const Episode& episode) const {
    if (!episode.teleportId) {
        return {};
    }
    const QString id = QString::number(*episode.teleportId);
    if (const auto [level, node] = nodeOf(episode, context_.project()); node != nullptr) {
        return paragraph(anchor(
            "node:0", tr("teleportId %1 is the node %2 in %3.").arg(id, fromUtf8(node->id), fromUtf8(level->id))));
    }
    return paragraph(tinted(colors::muted, escaped((context_.project() != nullptr
                                                        ? tr("No node of this project has teleportId %1.")
                                                        : tr("Open the project to see which node has teleportId %1."))
                                                       .arg(id))));
}

QString VerdictPanel::coversHtml(const Episode& episode) const {
    QStringList lines;
    for (const MaskSpan& mask : std::span(episode.masks).first(std::min(episode.masks.size(), mostListed))) {
        const QString words = toQString(coverWords(mask.cover, mask.owner));
        lines << tinted(coverColor(mask.cover), "■ ") +
                     escaped(mask.toMs ? tr("%1, from %2 for %3")
                                             .arg(words, fromUtf8(clockText(mask.fromMs)),
                                                  toQString(durationWords(*mask.toMs - mask.fromMs)))
                                       : tr("%1, from %2; no line shows it coming down")
                                             .arg(words, fromUtf8(clockText(mask.fromMs))));
        const auto raising = std::ranges::find_if(episode.evidence, [&](const Evidence& each) {
            return each.timeMs == mask.fromMs && coverRaisedBy(each.kind) == mask.cover;
        });
        lines.back() += raising == episode.evidence.end() ? QString() : " " + evidenceLink(*raising);
    }
    return paragraph(lines.join("<br>"));
}

/// The lines on each side of what the slowest member waited for.
QString VerdictPanel::partyHtml(const Episode& episode) const {
    if (!episode.party || episode.party->evidence.empty()) {
        return {};
    }
    QStringList links;
    std::ranges::transform(episode.party->evidence, std::back_inserter(links),
                           [this](const Evidence& each) { return evidenceLink(each); });
    return paragraph(escaped(tr("The longest wait of %1:").arg(fromUtf8(episode.party->heldUpBy))) + " " +
                     links.join(", "));
}

/// Beside an episode, its player's that belong to none; otherwise all.
QString VerdictPanel::otherFindingsHtml() const {
    QString html;
    std::size_t count = 0;
    for (const Finding& finding : report().findings) {
        const bool listed =
            context_.episode() == nullptr ||
            (!finding.episode && finding.source.value_or(context_.episode()->source) == context_.episode()->source);
        if (listed && ++count <= mostListed) {
            html +=
                findingHtml(finding, &finding == context_.finding() || (count == 1 && context_.finding() == nullptr));
        }
    }
    if (count > mostListed) {
        html += paragraph(escaped(tr("%n more.", nullptr, static_cast<int>(count - mostListed))));
    }
    return section(context_.episode() != nullptr ? tr("Findings outside any episode") : tr("Findings"), html);
}

QString VerdictPanel::blindSpotsHtml() const {
    QStringList sentences;
    bool wantsRules = false;
    for (const BlindSpot& spot : report().blindSpots) {
        if (context_.episode() == nullptr || context_.episode()->source == spot.source) {
            sentences << paragraph(escaped(blindSpotWords(spot)));
            wantsRules |= !spot.rules.empty();
        }
    }
    sentences.removeDuplicates();
    if (wantsRules && isSignalConnected(QMetaMethod::fromSignal(&VerdictPanel::rulesWanted))) {
        sentences.prepend(paragraph(anchor("rules:0", tr("Answer a few questions about your game's wording"))));
    }
    return section(tr("What the record cannot tell"), sentences.join(QString()));
}

QString VerdictPanel::evidenceLink(const Evidence& evidence) const {
    const bool ownLog = report().sources.size() == 1 ||
                        (context_.episode() != nullptr && context_.episode()->source == evidence.source);
    const QString place =
        evidence.line == 0 ? fromUtf8(clockText(evidence.timeMs))
        : ownLog           ? tr("line %1").arg(evidence.line)
                 : tr("%1, line %2").arg(fromUtf8(context_.session()->playerName(evidence.source))).arg(evidence.line);
    return anchor("event:" + QString::number(evidence.eventIndex), QString(place).replace(' ', QChar::Nbsp));
}

} // namespace waygate
