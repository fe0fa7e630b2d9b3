#include "editor/ui/debug/verdict_panel.h"

#include "editor/base/translation.h"
#include "editor/session/model/verdict.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace waygate {
namespace {

constexpr std::size_t mostEvidence = 12;

void addHeading(QBoxLayout& column, const QIcon& icon, const QString& text) {
    auto* picture = new QLabel;
    picture->setPixmap(icon.pixmap(16));
    auto* row = new QHBoxLayout;
    row->addWidget(picture, 0, Qt::AlignTop);
    row->addWidget(paragraphLabel(text, LabelRole::Heading), 1);
    column.addLayout(row);
}

void addParagraph(QBoxLayout& column, const QString& caption, const Message& message) {
    if (message.empty()) {
        return;
    }
    if (!caption.isEmpty()) {
        column.addSpacing(3);
        column.addWidget(plainLabel(caption, LabelRole::Muted));
    }
    column.addWidget(paragraphLabel(toQString(message)));
}

QToolButton* addJump(QBoxLayout& column, const QIcon& icon, QString text) {
    auto* button = new QToolButton;
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIcon(icon);
    button->setText(text.replace('&', "&&"));
    button->setMinimumWidth(40);
    column.addWidget(button, 0, Qt::AlignLeft);
    return button;
}

} // namespace

VerdictPanel::VerdictPanel(EditorContext& context) : context_(context) {
    setObjectName("verdict");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&context, &EditorContext::sessionChanged, this, [this](SessionChange change) {
        // A live session must not take a finding away from under its reader.
        if (change != SessionChange::Grew || context_.finding() == nullptr) {
            rebuild();
        }
    });
    connect(&context, &EditorContext::selectionChanged, this, &VerdictPanel::rebuild);
    rebuild();
}

void VerdictPanel::addFinding(QBoxLayout& column, const Finding& finding) {
    addHeading(column, severityIcon(finding.severity), termTextWithName(finding.code));
    addParagraph(column, {}, finding.message);
    addParagraph(column, tr("Likely cause"), finding.cause);
    addParagraph(column, tr("What to change"), finding.advice);
    if (!finding.evidence.empty()) {
        column.addSpacing(3);
        column.addWidget(plainLabel(tr("Evidence"), LabelRole::Muted));
    }
    for (const Evidence& evidence :
         std::span(finding.evidence).first(std::min(finding.evidence.size(), mostEvidence))) {
        QToolButton* button = addJump(column, themeIcon("event_forward", colors::accent),
                                      clockText(evidence.timeMs) + "  " + fromUtf8(specOf(evidence.kind).name));
        connect(button, &QToolButton::clicked, this, [this, evidence] {
            context_.setPlayer(evidence.source);
            context_.playhead().seekToEvent(evidence.eventIndex);
        });
    }
}

void VerdictPanel::addEpisode(QBoxLayout& column, const Episode& episode) {
    addHeading(column, episodeIcon(episode.kind, playerColor(episode.source)),
               tr("%1 at %2").arg(context_.session()->playerName(episode.source), clockText(episode.startMs)));
    addParagraph(column, {}, verdictOf(episode));
    const Project* project = context_.project();
    for (const Level& level :
         project != nullptr && episode.teleportId ? std::span(project->levels) : std::span<const Level>()) {
        const auto node = std::ranges::find(level.nodes, *episode.teleportId,
                                            [&](const Node& one) { return teleportIdOf(level, one); });
        if (node != level.nodes.end()) {
            connect(addJump(column, nodeIcon(node->kind), tr("Edit %1").arg(fromUtf8(node->id))), &QToolButton::clicked,
                    this,
                    [this, levelId = level.id, nodeId = node->id] { emit context_.objectRequested(levelId, nodeId); });
        }
    }
}

void VerdictPanel::addSummary(QBoxLayout& column, const EditorSession& session) {
    const Report& report = session.report();
    const QIcon icon = !report.findings.empty() ? severityIcon(report.hasErrors() ? Severity::Error : Severity::Warning)
                       : report.episodes.empty() ? themeIcon("info", colors::accent)
                                                 : themeIcon("ok", colors::good);
    addHeading(column, icon, session.title());
    addParagraph(column, {}, headlineOf(report));
    if (const auto& scenario = session.setting().scenario; scenario && scenario->expectFindings) {
        std::set<std::string> found;
        std::ranges::transform(report.findings, std::inserter(found, found.end()), &Finding::code);
        QStringList expected;
        std::ranges::transform(*scenario->expectFindings, std::back_inserter(expected), fromUtf8);
        const bool asExpected = found == std::set(scenario->expectFindings->begin(), scenario->expectFindings->end());
        column.addWidget(paragraphLabel(
            asExpected           ? tr("That is what the scenario expects.")
            : expected.isEmpty() ? tr("The scenario expects no finding.")
                                 : tr("The scenario expects these findings instead: %1.").arg(expected.join(", ")),
            LabelRole::Muted));
    }
    // The gravest one, so that nobody has to ask what went wrong.
    if (!report.findings.empty()) {
        column.addSpacing(8);
        addFinding(column, *std::ranges::max_element(report.findings, {}, &Finding::severity));
    }
}

void VerdictPanel::rebuild() {
    // A button of the old page may be the one whose click led here.
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    if (context_.session() == nullptr) {
        setWidget(new EmptyHint("info", tr("Run a scenario to read what happened, why, and what to change.")));
        return;
    }
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(4);
    if (const Finding* finding = context_.finding()) {
        addFinding(*column, *finding);
    } else if (const Episode* episode = context_.episode()) {
        addEpisode(*column, *episode);
        for (const std::size_t index :
             std::span(episode->findings).first(std::min<std::size_t>(episode->findings.size(), 5))) {
            column->addSpacing(8);
            addFinding(*column, context_.session()->report().findings[index]);
        }
    } else {
        addSummary(*column, *context_.session());
    }
    column->addStretch();
    setWidget(page);
}

} // namespace waygate
