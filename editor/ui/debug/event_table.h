#pragma once

#include "editor/ui/context/editor_context.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace waygate {

struct EventFilter {
    QString name; ///< a part of the event's name
    bool details = false;
};

class EventTableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { TimeColumn, PlayerColumn, NameColumn, FieldsColumn, ColumnCount };

    EventTableModel(const Playhead& playhead, QObject* parent) : QAbstractTableModel(parent), playhead_(playhead) {}

    /// `marked` is an event to set off from the others.
    void setEvents(SharedSession session, const EventFilter& filter, std::optional<std::size_t> marked = {});
    /// Lists what the session has gained.
    void catchUp();

    [[nodiscard]] const Session* session() const { return session_.get(); }
    [[nodiscard]] std::size_t eventAt(int row) const { return rows_[row]; }
    /// The last row at or before that event; -1 if there is none.
    [[nodiscard]] int rowUpTo(std::size_t eventIndex) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] std::vector<std::size_t> scan();

    const Playhead& playhead_;
    SharedSession session_;
    std::vector<bool> wanted_; ///< by kind
    std::vector<std::size_t> rows_;
    std::size_t scanned_ = 0;
    std::optional<std::size_t> marked_;
};

/// A session's events. Choosing one moves the playhead there, and the table follows the playhead.
class EventTable : public QTableView {
    Q_OBJECT
public:
    explicit EventTable(EditorContext& context);

    /// `shiftMs` is added to its times to give the playhead's.
    void setEvents(SharedSession session, const EventFilter& filter, std::optional<std::size_t> marked = {},
                   Millis shiftMs = 0);
    [[nodiscard]] EventTableModel& events() { return *model_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followPlayhead();
    void choose(int row);
    void toggleBreakpoint();

    EditorContext& context_;
    EventTableModel* model_;
    Millis shiftMs_ = 0;
    bool following_ = false;
};

/// The current session's events, with a filter.
class EventPanel : public QWidget {
    Q_OBJECT
public:
    explicit EventPanel(EditorContext& context);
};

} // namespace waygate
