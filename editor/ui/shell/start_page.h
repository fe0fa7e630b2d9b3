#pragma once

#include <QWidget>

class QBoxLayout;

namespace waygate {

class MainWindow;

/// Stands in for the viewport until something is open.
class StartPage : public QWidget {
    Q_OBJECT
public:
    explicit StartPage(MainWindow& window);

private:
    void listRecent();

    MainWindow& window_;
    QBoxLayout* recent_;
};

} // namespace waygate
