#pragma once

#include "runtime/config/field.h"

#include <QTableWidget>

#include <functional>

namespace waygate {

/// The fields of one object as a table of names and values, typed as in the project's files.
class FieldSheet : public QTableWidget {
    Q_OBJECT
public:
    struct Entry {
        const ConfigField* field;
        ConfigValue value;
        QStringList choices; ///< offered in a list
    };

    FieldSheet();

    void setEntries(std::vector<Entry> entries, bool editable);
    /// -1 if it is not listed.
    [[nodiscard]] int rowOf(std::string_view key) const;

signals:
    void typed(const waygate::ConfigField* field, const QString& text);

private:
    std::vector<Entry> entries_;
};

/// The value with its unit, such as "3000 ms".
QString valueText(const ConfigField& field, const ConfigValue& value);

} // namespace waygate
