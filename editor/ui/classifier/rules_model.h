#pragma once

#include "editor/logs/rules/rule_health.h"
#include "editor/ui/log_desk/log_desk.h"

#include <QAbstractTableModel>

namespace waygate {

/// The rules in force, one row for each prefix. Editing a built-in rule makes it the project's.
class RulesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { EventName, Hits, Prefix, Fields, When, Owners, Note, ColumnCount };

    RulesModel(LogDesk& desk, QObject* parent);

    /// Takes the prefix out, and a rule that has no other.
    void remove(int row);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& reason);

private:
    struct Row {
        std::size_t rule;
        std::size_t prefix;

        bool operator==(const Row&) const = default;
    };

    void showRules();
    [[nodiscard]] QString textOf(Row row, int column) const;
    [[nodiscard]] QString warningOf(Row row) const;
    [[nodiscard]] QString helpOf(Row row, int column) const;
    bool edit(Row row, const std::function<Status(LogRule&)>& change);

    LogDesk& desk_;
    std::shared_ptr<const RuleMatcher> matcher_;
    std::vector<RuleHealth> health_;
    bool counted_ = false; ///< the logs have been read with these very rules
    std::vector<Row> rows_;
};

} // namespace waygate
