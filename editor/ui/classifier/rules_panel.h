#pragma once

#include "editor/ui/log_desk/log_desk.h"

#include <QWidget>

namespace waygate {

class Banner;
class ProjectCommands;

/// The classifier: the rules with their hits, a line to try them on, and the way to log_rules.yaml.
class RulesPanel : public QWidget {
    Q_OBJECT
public:
    RulesPanel(LogDesk& desk, ProjectCommands& projectCommands);

private:
    void save();
    void load();
    void offerLooseRules();
    void complain(const QString& text);

    LogDesk& desk_;
    ProjectCommands& projectCommands_;
    Banner* banner_;
};

} // namespace waygate
