#include "editor/ui/debug/breakpoint_panel.h"

#include "editor/base/translation.h"
#include "editor/session/model/finding_table.h"
#include "editor/ui/context/term_text.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace waygate {

BreakpointPanel::BreakpointPanel(EditorContext& context)
    : context_(context), filter_(new QLineEdit), tree_(new QTreeWidget),
      findings_(new QTreeWidgetItem(tree_, {tr("Findings")})), events_(new QTreeWidgetItem(tree_, {tr("Events")})) {
    filter_->setPlaceholderText(tr("Find any event or finding"));
    filter_->setToolTip(tr("This session's are listed. Type to find others."));
    filter_->setClearButtonEnabled(true);
    tree_->setObjectName("breakpoints");
    tree_->setAccessibleName(tr("Breakpoints"));
    styleItemView(tree_);
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->setIndentation(8);
    tree_->setRootIsDecorated(false);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->setColumnWidth(1, 52);
    for (const FindingSpec& spec : findingTable()) {
        auto* item = new QTreeWidgetItem(findings_, {termTextWithName(spec.name)});
        item->setIcon(0, severityIcon(spec.severity));
        item->setToolTip(0, plainToolTip(toQString(Message(spec.meaning))));
    }
    for (const EventSpec& spec : eventTable()) {
        events_->addChild(new QTreeWidgetItem({fromUtf8(spec.name)}));
    }
    findings_->setForeground(0, colors::accent);
    events_->setForeground(0, colors::accent);
    tree_->expandAll();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 0);
    column->addWidget(filter_);
    column->addWidget(tree_);

    connect(filter_, &QLineEdit::textChanged, this, &BreakpointPanel::showBreakpoints);
    connect(&context, &EditorContext::sessionChanged, this, &BreakpointPanel::showBreakpoints);
    connect(&context.playhead(), &Playhead::breakpointsChanged, this, &BreakpointPanel::showBreakpoints,
            Qt::QueuedConnection);
    connect(tree_, &QTreeWidget::itemChanged, this, &BreakpointPanel::takeBreakpoints);
}

void BreakpointPanel::showEvent(QShowEvent* /*event*/) {
    showBreakpoints();
}

void BreakpointPanel::showBreakpoints() {
    if (!isVisible()) {
        return;
    }
    const QSignalBlocker quiet(tree_);
    const Session* session = context_.session();
    const auto show = [&](QTreeWidgetItem* item, bool set, std::ptrdiff_t count) {
        item->setCheckState(0, set ? Qt::Checked : Qt::Unchecked);
        item->setText(1, count > 0 ? QStringLiteral("%1×").arg(count) : "");
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(1, colors::muted);
        item->setHidden(filter_->text().isEmpty() ? session != nullptr && !set && count == 0
                                                  : !item->text(0).contains(filter_->text(), Qt::CaseInsensitive));
    };
    const Breakpoints& set = context_.playhead().breakpoints();
    for (int row = 0; row < findings_->childCount(); ++row) {
        const std::string code(findingTable()[row].name);
        show(findings_->child(row), set.findings.contains(code),
             session != nullptr ? std::ranges::count(session->report().findings, code, &Finding::code) : 0);
    }
    std::vector<std::ptrdiff_t> counts(eventTable().size());
    for (const Event& event : session != nullptr ? std::span(session->recording().events) : std::span<const Event>()) {
        ++counts[static_cast<std::size_t>(event.kind)];
    }
    for (int row = 0; row < events_->childCount(); ++row) {
        show(events_->child(row), set.events.contains(eventTable()[row].kind), counts[row]);
    }
}

void BreakpointPanel::takeBreakpoints() {
    Breakpoints set;
    for (int row = 0; row < findings_->childCount(); ++row) {
        if (findings_->child(row)->checkState(0) == Qt::Checked) {
            set.findings.emplace(findingTable()[row].name);
        }
    }
    for (int row = 0; row < events_->childCount(); ++row) {
        if (events_->child(row)->checkState(0) == Qt::Checked) {
            set.events.insert(eventTable()[row].kind);
        }
    }
    context_.playhead().setBreakpoints(std::move(set));
}

} // namespace waygate
