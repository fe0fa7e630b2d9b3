#pragma once

#include "editor/ui/context/editor_context.h"

#include <QStackedWidget>

class QLabel;

namespace waygate {

class Banner;
class EventTable;

/// A pinned run and the current one side by side, with their first difference marked.
class ComparePanel : public QStackedWidget {
    Q_OBJECT
public:
    explicit ComparePanel(EditorContext& context);

private:
    void showComparison();
    void goToDifference();
    void scrollToDifference();
    [[nodiscard]] QString titleOf(const Session& session, const Session& other) const;

    EditorContext& context_;
    Banner* summary_;
    std::array<QLabel*, 2> titles_{};
    std::array<EventTable*, 2> tables_{};
};

} // namespace waygate
