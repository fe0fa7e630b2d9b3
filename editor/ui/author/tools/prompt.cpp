#include "editor/ui/author/tools/prompt.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

namespace waygate {

Prompt::Prompt(QWidget& viewport, const QString& name, Qt::Edge edge)
    : viewport_(viewport), edge_(edge), frame_(new QFrame(&viewport)), banner_(new Banner) {
    banner_->setObjectName(name);
    flushColumn(frame_, {banner_});
    frame_->setAutoFillBackground(true);
    frame_->setAttribute(Qt::WA_NoMousePropagation);
    frame_->setCursor(Qt::ArrowCursor);
    frame_->hide();
    viewport.installEventFilter(this);
}

Prompt::~Prompt() {
    delete frame_;
}

void Prompt::say(Banner::Kind kind, const QString& text) {
    banner_->say(kind, text);
    wantedWidth_ = banner_->fontMetrics().horizontalAdvance(text) + 56;
    frame_->show();
    arrange();
}

QPushButton* Prompt::addButton(const QString& name, const QString& text, const std::function<void()>& clicked) {
    QPushButton* button = banner_->addButton(text, clicked);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->show();
    wantedWidth_ += button->sizeHint().width() + 8;
    arrange();
    return button;
}

void Prompt::hide() {
    frame_->hide();
}

bool Prompt::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        arrange();
    }
    return false;
}

void Prompt::arrange() {
    constexpr int margin = 8;
    const int width = std::min({wantedWidth_, viewport_.width() - 2 * margin, 860});
    const int height = std::max(banner_->heightForWidth(width), banner_->minimumSizeHint().height());
    frame_->setGeometry((viewport_.width() - width) / 2,
                        edge_ == Qt::TopEdge ? margin : viewport_.height() - height - margin, width, height);
}

} // namespace waygate
