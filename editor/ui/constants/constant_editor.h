#pragma once

#include "runtime/config/field.h"

#include <QWidget>

namespace waygate {

/// The widget that a constant's type calls for, with its unit. Its object name is the constant's key.
class ConstantEditor : public QWidget {
    Q_OBJECT
public:
    explicit ConstantEditor(const ConfigField& field, QWidget* parent = nullptr);

    /// Emits nothing.
    void showValue(const ConfigValue& value);

signals:
    void edited(const waygate::ConfigValue& value);
    void refused(const waygate::Error& error);
    /// The pointer or the focus has come to it.
    void visited();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeInput();

    const ConfigField& field_;
    std::function<void(const ConfigValue&)> show_;
};

} // namespace waygate
