#include "editor/ui/logs/lines_panel.h"

#include "editor/base/translation.h"
#include "editor/ui/logs/line_actions.h"
#include "editor/ui/theme/colors.h"
#include "editor/ui/theme/widgets.h"

#include <QAction>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>
#include <QStackedWidget>

namespace waygate {
namespace {

constexpr auto wholeLinesKey = "logs/wholeLines";

} // namespace

LinesPanel::LinesPanel(LogDesk& desk, QAction* follow)
    : desk_(desk), context_(desk.context()), bar_(new LineFilterBar), view_(new LineView), pages_(new QStackedWidget),
      job_(context_.jobs()) {
    pages_->addWidget(new EmptyHint("file", tr("The lines of the open log show here.")));
    pages_->addWidget(view_);
    flushColumn(this, {bar_, pages_});
    new LineActions(desk, *view_);

    QAction* whole = makeAction(this, "wholeLines", "list", tr("Show Whole Lines, with Their Headers"));
    whole->setCheckable(true);
    connect(whole, &QAction::toggled, this, [this](bool checked) {
        view_->setWholeLines(checked);
        QSettings().setValue(wholeLinesKey, checked);
    });
    whole->setChecked(QSettings().value(wholeLinesKey).toBool());
    bar_->addViewActions({whole, follow});
    connect(follow, &QAction::toggled, this, [this](bool checked) {
        if (checked && desk_.ownsSession()) {
            context_.playhead().seek(context_.session()->replay().endMs());
            view_->showLine(std::numeric_limits<std::int64_t>::max());
        }
    });

    connect(bar_, &LineFilterBar::changed, this, &LinesPanel::query);
    connect(bar_, &LineFilterBar::stepRequested, this, &LinesPanel::step);
    connect(bar_, &LineFilterBar::logChosen, this, [this](std::size_t log) {
        if (desk_.ownsSession()) {
            context_.setPlayer(static_cast<std::uint16_t>(log));
        }
        showLog(log);
    });
    connect(view_, &LineView::lineChosen, this, [this](std::int64_t line) { seekTo(line, true); });
    connect(&desk, &LogDesk::previewChanged, this, &LinesPanel::showPreview);
    connect(&desk, &LogDesk::logsChanged, this, &LinesPanel::showLogs);
    connect(&desk, &LogDesk::lineRequested, this, &LinesPanel::reveal);
    connect(&context_, &EditorContext::selectionChanged, this, &LinesPanel::showSelection);
    connect(&context_.playhead(), &Playhead::moved, this, &LinesPanel::showMoment);
    connect(&context_, &EditorContext::playerChanged, this, [this] {
        if (desk_.ownsSession()) {
            showLog(context_.player());
        }
    });
}

void LinesPanel::showLogs(SessionChange change) {
    if (change == SessionChange::Replaced) {
        log_ = 0;
        wantedLine_ = desk_.isFollowing() ? std::numeric_limits<std::int64_t>::max() : 0;
        bar_->clearFilters();
        view_->setRows({});
        view_->showLine(0);
    }
    bar_->showLog(desk_.logs().get(), log_);
    query();
    showMarks();
}

void LinesPanel::showLog(std::size_t log) {
    if (std::exchange(log_, log) != log) {
        view_->setRows({});
        shownMoment_.reset();
        showLogs(SessionChange::Rerun);
        showMoment();
    }
}

void LinesPanel::showPreview(const std::vector<std::string>& lines) {
    if (lines.empty()) {
        showLogs(SessionChange::Rerun);
        return;
    }
    job_.cancel();
    bar_->showLog(nullptr, 0);
    view_->setMarks({});
    showRows({.preview = lines});
    view_->showLine(0);
}

void LinesPanel::showRows(LineRows rows) {
    const bool sticks = desk_.isFollowing() && view_->isAtEnd();
    pages_->setCurrentIndex(rows.logs || !rows.preview.empty() ? 1 : 0);
    view_->setRows(std::move(rows));
    if (wantedLine_ > 0) {
        view_->showLine(std::exchange(wantedLine_, 0));
    } else if (sticks) {
        view_->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    }
}

void LinesPanel::query() {
    job_.cancel();
    const std::shared_ptr<const LogSet> logs = desk_.logs();
    const LineQuery filter = bar_->filter();
    const LineQuery search = bar_->search();
    view_->setHighlight(bar_->highlight());
    if (!logs || filter.passesEverything()) {
        showRows({logs, log_});
    }
    if (!logs || search.passesEverything()) {
        matches_.reset();
        answered_ = search;
        showStatus();
        return;
    }
    const auto work = [logs, log = log_, filter, search](const JobControl& job) -> Result<std::array<Lines, 2>> {
        std::array<Lines, 2> found;
        for (const std::size_t index : {0U, 1U}) {
            const LineQuery& each = index == 0 ? filter : search;
            if (index == 1 && search == filter) {
                found[1] = search.text.empty() ? nullptr : found[0];
            } else if (index == 0 ? !each.passesEverything() : !each.text.empty()) {
                Result<std::vector<std::int64_t>> lines = findLines(*logs, log, each, job);
                if (!lines) {
                    return lines.error();
                }
                found.at(index) = std::make_shared<const std::vector<std::int64_t>>(*std::move(lines));
            }
        }
        return found;
    };
    job_.start(desk_.isFollowing() ? QString() : tr("Searching the log"), work,
               [this, logs, search](const Result<std::array<Lines, 2>>& found) {
                   matches_ = found ? found->back() : nullptr;
                   if (!found) {
                       bar_->setStatus(tr("invalid"));
                       emit context_.noticed(toQString(found.error()));
                       return;
                   }
                   showRows({logs, log_, found->front()});
                   const bool newWords = std::exchange(answered_, search).text != search.text;
                   if (newWords && matches_ && !std::ranges::binary_search(*matches_, view_->currentLine())) {
                       step(true);
                   }
                   showStatus();
               });
}

void LinesPanel::step(bool forward) {
    if (!matches_ || matches_->empty()) {
        return;
    }
    const std::vector<std::int64_t>& lines = *matches_;
    const auto next = forward ? std::ranges::upper_bound(lines, view_->currentLine())
                              : std::ranges::lower_bound(lines, view_->currentLine());
    view_->showLine(forward ? (next == lines.end() ? lines.front() : *next)
                            : (next == lines.begin() ? lines.back() : *std::prev(next)));
    seekTo(view_->currentLine(), true);
}

void LinesPanel::showStatus() {
    if (!matches_) {
        bar_->setStatus(view_->rows().filtered ? tr("%n line(s)", nullptr, static_cast<int>(view_->rows().count()))
                                               : QString());
        return;
    }
    const auto place = std::ranges::upper_bound(*matches_, view_->currentLine()) - matches_->begin();
    bar_->setStatus(matches_->empty() ? tr("no match") : tr("%1 of %2").arg(place).arg(matches_->size()));
}

void LinesPanel::showMarks() {
    std::map<std::int64_t, QColor> marks;
    const auto mark = [&](const std::vector<Evidence>& evidence, const QColor& color) {
        for (const Evidence& each : evidence) {
            if (each.source == log_) {
                marks[each.line] = color;
            }
        }
    };
    if (const Episode* episode = desk_.ownsSession() ? context_.episode() : nullptr) {
        mark(episode->evidence, colors::accent);
        for (const std::size_t index : episode->findings) {
            const Finding& finding = context_.session()->report().findings[index];
            mark(finding.evidence, severityColor(finding.severity));
        }
    }
    if (const Finding* finding = desk_.ownsSession() ? context_.finding() : nullptr) {
        mark(finding->evidence, severityColor(finding->severity));
    }
    view_->setMarks(std::move(marks));
}

void LinesPanel::showSelection() {
    showMarks();
    const Finding* finding = context_.finding();
    const Episode* episode = context_.episode();
    if (seeking_ || !desk_.ownsSession() || (finding == nullptr && episode == nullptr)) {
        return;
    }
    const std::vector<Evidence>& evidence = finding != nullptr ? finding->evidence : episode->evidence;
    const auto first = std::ranges::find(evidence, log_, &Evidence::source);
    const bool standsInside = finding == nullptr && context_.playhead().timeMs() > episode->startMs;
    if (first != evidence.end() && !standsInside) {
        wantedLine_ = job_.isRunning() ? first->line : 0;
        view_->showLine(first->line);
    }
}

void LinesPanel::showMoment() {
    const Playhead& playhead = context_.playhead();
    const std::pair moment(playhead.timeMs(), playhead.event());
    if (!desk_.ownsSession() || seeking_) {
        shownMoment_ = moment;
        return;
    }
    // A new session announces its playhead before this panel hears of its logs.
    const bool settled = view_->rows().logs == desk_.logs() || (job_.isRunning() && log_ < desk_.logs()->logs.size());
    const bool sameTime = shownMoment_ && shownMoment_->first == moment.first;
    if (std::exchange(shownMoment_, moment) == moment || !settled || (sameTime && !moment.second)) {
        return;
    }
    const Event* event = moment.second ? &context_.session()->recording().events[*moment.second] : nullptr;
    const std::int64_t line =
        event != nullptr && event->source == log_ ? event->line : lineAtTime(*desk_.logs(), log_, moment.first);
    wantedLine_ = job_.isRunning() ? line : 0;
    view_->showLine(line);
    showStatus();
}

void LinesPanel::reveal(std::size_t log, std::int64_t line) {
    if (desk_.ownsSession()) {
        context_.setPlayer(static_cast<std::uint16_t>(log));
    }
    showLog(log);
    const LineRows& rows = view_->rows();
    if (job_.isRunning() || rows.count() == 0 || rows.lineAt(rows.rowOf(line)) != line) {
        bar_->clearFilters();
        query();
    }
    wantedLine_ = 0;
    view_->showLine(line);
    seekTo(line, false);
}

void LinesPanel::seekTo(std::int64_t line, bool chooseEpisode) {
    showStatus();
    if (!desk_.ownsSession() || !view_->rows().logs) {
        return;
    }
    const QScopedValueRollback guard(seeking_, true);
    const Millis timeMs = timeOfLine(*desk_.logs(), log_, line);
    const std::vector<Event>& events = context_.session()->recording().events;
    const auto then = std::ranges::equal_range(events, timeMs, {}, &Event::timeMs);
    const auto own =
        std::ranges::find_if(then, [&](const Event& event) { return event.source == log_ && event.line == line; });
    context_.playhead().setPlaying(false);
    if (own == then.end()) {
        context_.playhead().seek(timeMs);
        return;
    }
    const auto index = static_cast<std::size_t>(own - events.begin());
    context_.playhead().seekToEvent(index);
    const auto cites = [index](const Episode& episode) {
        return std::ranges::count(episode.evidence, index, &Evidence::eventIndex) > 0;
    };
    const bool keepsEpisode = !chooseEpisode || (context_.episode() != nullptr && cites(*context_.episode()));
    const std::vector<Episode>& episodes = context_.session()->report().episodes;
    if (const auto found = std::ranges::find_if(episodes, cites); found != episodes.end() && !keepsEpisode) {
        context_.selectEpisode(static_cast<std::size_t>(found - episodes.begin()), Seek::No);
    }
}

} // namespace waygate
