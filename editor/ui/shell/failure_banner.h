#pragma once

#include "editor/ui/context/editor_context.h"
#include "editor/ui/theme/widgets.h"

namespace waygate {

/// The strip above the viewport. It says what failed, until that is dismissed or no longer true.
class FailureBanner : public Banner {
    Q_OBJECT
public:
    explicit FailureBanner(EditorContext& context);

signals:
    void shownOrHidden();

private:
    void tell(const QString& text);
    void withdraw();
    void followFiles();

    EditorContext& context_;
    QString brokenFileNotice_; ///< empty while every file loads
};

} // namespace waygate
