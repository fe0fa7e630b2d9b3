#pragma once

#include <QWidget>

namespace waygate {

class Banner;

class EditorContext;

/// The teleport reasons and the reborn rules, side by side.
class ReasonsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ReasonsPanel(EditorContext& context);

private:
    struct Words {
        QString name; ///< of the table; its actions are <name>Add and <name>Remove
        QString title;
        QString explanation;
        QString add;
        QString remove;
        QString whenEmpty;
    };

    template <class Model>
    QWidget* makeSection(Model* model, const Words& words, int firstEditedColumn);

    Banner* banner_;
};

} // namespace waygate
