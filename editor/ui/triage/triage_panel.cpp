#include "editor/ui/triage/triage_panel.h"

#include "editor/base/escaping.h"
#include "editor/base/translation.h"
#include "editor/project/teleport_ids.h"
#include "editor/triage/model/mending.h"
#include "editor/triage/report/triage_words.h"
#include "editor/ui/episodes/compact_table.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace waygate {
namespace {

QString paragraphsOf(const std::vector<Message>& messages) {
    QStringList lines;
    for (const Message& message : messages) {
        if (!message.empty()) {
            lines << fromUtf8(harmlessText(message.words(qtTranslator())));
        }
    }
    return lines.join('\n');
}

} // namespace

TriagePanel::TriagePanel(TriageDesk& desk, const QList<QAction*>& actions)
    : desk_(desk), pages_(new QStackedWidget), headline_(paragraphLabel()), tabs_(new QTabBar),
      table_(compactTable("triageTable", nullptr)), details_(new QPlainTextEdit),
      example_(new QPushButton(themeIcon("file"), tr("Open the Example"))), remedy_(new QPushButton) {
    auto* hint = new EmptyHint(
        "party", tr("Open a play-test's logs, however many, to see what went wrong most often, and where."));
    for (QAction* action : actions.first(2)) {
        hint->addButton(action->text(), [action] { action->trigger(); });
    }
    pages_->addWidget(hint);
    pages_->addWidget(newResults(actions));
    flushColumn(this, {pages_});

    connect(&desk, &TriageDesk::changed, this, &TriagePanel::showTriage);
    connect(&desk, &TriageDesk::spotChosen, this, &TriagePanel::showChosenSpot);
    // What would mend a hot spot depends on the project.
    connect(&desk.context(), &EditorContext::projectChanged, this, [this] {
        const std::optional<std::size_t> kept = row();
        showTab();
        table_->selectRow(kept ? static_cast<int>(*kept) : -1);
    });
    connect(tabs_, &QTabBar::currentChanged, this, [this] {
        showTab();
        if (tab() == Tab::HotSpots) {
            visitRow();
        }
    });
    connect(table_, &QTableView::clicked, this, &TriagePanel::visitRow);
    connect(table_, &QTableView::activated, this, &TriagePanel::visitRow);
    connect(example_, &QPushButton::clicked, this, &TriagePanel::openExample);
    connect(remedy_, &QPushButton::clicked, this, &TriagePanel::goToRemedy);
}

QWidget* TriagePanel::newResults(const QList<QAction*>& actions) {
    headline_->setObjectName("triageHeadline");
    headline_->setContentsMargins(8, 4, 8, 6);
    tabs_->setObjectName("triageTabs");
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    details_->setObjectName("triageDetails");
    details_->setReadOnly(true);
    details_->setTabChangesFocus(true);
    details_->setFrameShape(QFrame::NoFrame);
    details_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    details_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    table_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    example_->setObjectName("triageExample");
    remedy_->setObjectName("triageRemedy");
    auto* more = new QPushButton(tr("Play-Test"));
    more->setObjectName("triageMenu");
    more->setMenu(new QMenu(more));
    more->menu()->addActions(actions);

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(6, 3, 6, 3);
    buttons->setSpacing(6);
    buttons->addWidget(example_);
    buttons->addWidget(remedy_);
    buttons->addStretch();
    buttons->addWidget(more);
    auto* results = new QWidget;
    QBoxLayout* column = flushColumn(results, {headline_, tabs_, table_, details_});
    column->setStretchFactor(table_, 5);
    column->setStretchFactor(details_, 2);
    column->addLayout(buttons);
    return results;
}

TriagePanel::Tab TriagePanel::tab() const {
    return static_cast<Tab>(tabs_->tabData(tabs_->currentIndex()).toInt());
}

std::optional<std::size_t> TriagePanel::row() const {
    const QModelIndex current = table_->currentIndex();
    return current.isValid() ? std::optional(static_cast<std::size_t>(current.row())) : std::nullopt;
}

void TriagePanel::showTriage() {
    const Triage* triage = desk_.triage().get();
    const Tab before = tab();
    const QSignalBlocker quiet(tabs_);
    while (tabs_->count() > 0) {
        tabs_->removeTab(0);
    }
    if (triage != nullptr) {
        const auto add = [&](Tab which, const Message& title, std::size_t count) {
            const int index = tabs_->addTab(tr("%1 (%2)").arg(toQString(title)).arg(count));
            tabs_->setTabData(index, static_cast<int>(which));
            tabs_->setCurrentIndex(which == before ? index : tabs_->currentIndex());
        };
        add(Tab::Groups, groupTable(*triage).title, triage->groups.size());
        add(Tab::Teleports, teleportTable(*triage).title, triage->teleports.size());
        add(Tab::HotSpots, hotSpotTable(*triage, desk_.project()).title, triage->hotSpots.size());
        if (!triage->unreadable.empty()) {
            add(Tab::Unreadable, Text("triage.tab.unreadable", "Unreadable"), triage->unreadable.size());
        }
        add(Tab::Notes, Text("triage.tab.notes", "Notes"), notesOn(*triage).size() + triage->blindSpots.size());
        headline_->setText(toQString(headlineOf(*triage)));
    }
    tabs_->updateGeometry(); // a hidden tab bar does not tell the layout that it has tabs
    pages_->setCurrentIndex(triage != nullptr ? 1 : 0);
    showTab();
}

TriageModel* TriagePanel::newModel() {
    const std::shared_ptr<const Triage> triage = desk_.triage();
    if (!triage) {
        return nullptr;
    }
    switch (tab()) {
    case Tab::Groups:
        return new TriageModel(
            groupTable(*triage), [triage](std::size_t at) { return severityIcon(triage->groups[at].severity); }, this);
    case Tab::Teleports: return new TriageModel(teleportTable(*triage), {}, this);
    case Tab::HotSpots:
        return new TriageModel(
            hotSpotTable(*triage, desk_.project()),
            [triage](std::size_t at) {
                return triage->hotSpots[at].kind == HotSpotKind::Fall ? themeIcon("fall", colors::error)
                                                                      : themeIcon("clock", colors::warning);
            },
            this);
    case Tab::Unreadable: return new TriageModel(unreadableTable(*triage), {}, this);
    case Tab::Notes: break;
    }
    return nullptr;
}

void TriagePanel::showTab() {
    constexpr int widestColumnPx = 220;
    const std::unique_ptr<TriageModel> earlier(std::exchange(model_, newModel()));
    if (!earlier && model_ == nullptr) {
        showDetails();
        return;
    }
    const std::unique_ptr<QItemSelectionModel> earlierSelection(table_->selectionModel());
    table_->setModel(model_);
    table_->setVisible(model_ != nullptr);
    if (model_ != nullptr) {
        fitColumns(table_, widestColumnPx);
        connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TriagePanel::showDetails);
        table_->selectRow(tab() == Tab::HotSpots ? static_cast<int>(desk_.chosenSpot().value_or(0)) : 0);
    }
    showDetails();
}

void TriagePanel::showDetails() {
    const Triage* triage = desk_.triage().get();
    const std::optional<std::size_t> at = row();
    std::vector<Message> lines;
    std::optional<std::int64_t> teleportId;
    std::optional<ObjectKey> remedy;
    if (triage != nullptr && tab() == Tab::Notes) {
        lines = notesOn(*triage);
        std::ranges::transform(triage->blindSpots, std::back_inserter(lines),
                               [&](const BlindSpotCount& gap) { return gapWords(*triage, gap); });
    } else if (at && tab() == Tab::Groups) {
        const FindingGroup& group = triage->groups[*at];
        lines = {inSequence(extentWords(group), group.builds.empty() ? Message() : buildsWords(group.builds)),
                 group.message.message(), causesWords(group), adviceFor(group)};
        teleportId = group.teleportId;
    } else if (at && tab() == Tab::Teleports) {
        teleportId = triage->teleports[*at].teleportId;
        lines = {Text("triage.teleport_details",
                      "Sessions that took it: {count}. The example is its slowest use, {example}.")
                     .with("count", triage->teleports[*at].sessions)
                     .with("example", exampleWords(triage->teleports[*at].example))};
    } else if (at && tab() == Tab::HotSpots) {
        const HotSpot& spot = triage->hotSpots[*at];
        remedy = remedyFor(desk_.project(), spot);
        lines = {hotSpotWords(spot),
                 desk_.context().project() != nullptr
                     ? remedyWords(desk_.project(), spot)
                     : Text("triage.open_project", "Open the game's project to see it on the level.")};
    } else if (at) {
        lines = {verbatim(triage->unreadable[*at].place.path), triage->unreadable[*at].cause.message()};
    }
    if (const auto [level, node] = nodeWithTeleportId(desk_.project(), teleportId); node != nullptr) {
        remedy = {level->id, ObjectKind::Node, node->id};
    }
    details_->setPlainText(paragraphsOf(lines));
    example_->setEnabled(at && tab() != Tab::Unreadable);
    const bool isArea = remedy && remedy->kind == ObjectKind::RebornArea;
    remedy_->setEnabled(remedy.has_value());
    remedy_->setIcon(themeIcon(isArea ? "area" : "node"));
    remedy_->setText(!isArea              ? tr("Go to the Node")
                     : remedy->id.empty() ? tr("Add a Reborn Area")
                                          : tr("Go to the Reborn Area"));
}

void TriagePanel::showChosenSpot() {
    tabs_->setCurrentIndex(static_cast<int>(Tab::HotSpots));
    table_->selectRow(static_cast<int>(*desk_.chosenSpot()));
}

void TriagePanel::visitRow() {
    if (row() && tab() == Tab::HotSpots) {
        desk_.chooseSpot(*row());
    } else if (example_->isEnabled()) {
        openExample();
    }
}

void TriagePanel::openExample() {
    const Triage& triage = *desk_.triage();
    if (tab() == Tab::Groups && triage.groups[*row()].isUnreadableLogs()) {
        tabs_->setCurrentIndex(static_cast<int>(Tab::Unreadable));
    } else if (tab() == Tab::Groups) {
        desk_.openExample(triage.groups[*row()].example, triage.groups[*row()].code);
    } else {
        desk_.openExample(tab() == Tab::Teleports ? triage.teleports[*row()].example : triage.hotSpots[*row()].example);
    }
}

void TriagePanel::goToRemedy() {
    const Triage& triage = *desk_.triage();
    if (tab() == Tab::HotSpots) {
        desk_.mend(triage.hotSpots[*row()]);
    } else {
        desk_.goToNode(tab() == Tab::Groups ? triage.groups[*row()].teleportId : triage.teleports[*row()].teleportId);
    }
}

} // namespace waygate
