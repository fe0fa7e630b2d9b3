#include "editor/ui/theme/widgets.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/icons.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>
#include <QTreeView>
#include <QWheelEvent>

namespace waygate {

QLabel* plainLabel(const QString& text, LabelRole role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", std::array{"body", "muted", "heading", "title"}[static_cast<std::size_t>(role)]);
    return label;
}

QLabel* paragraphLabel(const QString& text, LabelRole role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(40); // or one long word would widen its panel
    return label;
}

QAction* makeAction(QObject* parent, const QString& name, const QString& iconName, const QString& text,
                    const QKeySequence& shortcut, const std::function<void()>& triggered) {
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : themeIcon(iconName), text, parent);
    action->setObjectName(name);
    if (!shortcut.isEmpty()) {
        action->setShortcut(shortcut);
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    }
    if (triggered) {
        QObject::connect(action, &QAction::triggered, parent, triggered);
    }
    return action;
}

void styleItemView(QAbstractItemView* view) {
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setIconSize({16, 16});
    view->setTabKeyNavigation(false);
    QHeaderView* header = nullptr;
    if (auto* table = qobject_cast<QTableView*>(view)) {
        table->setShowGrid(false);
        table->setWordWrap(false);
        table->setAlternatingRowColors(true);
        table->verticalHeader()->hide();
        table->verticalHeader()->setDefaultSectionSize(24);
        header = table->horizontalHeader();
    } else if (auto* tree = qobject_cast<QTreeView*>(view)) {
        tree->setUniformRowHeights(true);
        tree->setIndentation(14);
        header = tree->header();
    }
    if (header != nullptr) {
        header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        header->setHighlightSections(false);
        header->setStretchLastSection(true);
    }
}

QBoxLayout* flushColumn(QWidget* panel, std::initializer_list<QWidget*> widgets) {
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets) {
        column->addWidget(widget);
    }
    return column;
}

EmptyHint::EmptyHint(const QString& iconName, const QString& text, QWidget* parent)
    : QWidget(parent), label_(plainLabel(text, LabelRole::Muted)), buttons_(new QHBoxLayout) {
    auto* picture = new QLabel;
    picture->setPixmap(themeIcon(iconName, colors::faint).pixmap(30));
    picture_ = picture;
    label_->setWordWrap(true);
    label_->setAlignment(Qt::AlignCenter);
    buttons_->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins(16, 4, 16, 4);
    column->setSpacing(9);
    column->addStretch();
    column->addWidget(picture, 0, Qt::AlignCenter);
    column->addWidget(label_);
    column->addLayout(buttons_);
    column->addStretch();
}

EmptyHint* EmptyHint::over(QAbstractItemView* view, const QString& iconName, const QString& text) {
    auto* hint = new EmptyHint(iconName, text);
    flushColumn(view->viewport(), {hint})->setSizeConstraint(QLayout::SetNoConstraint);
    const QAbstractItemModel* model = view->model();
    const auto update = [hint, model] { hint->setVisible(model->rowCount() == 0); };
    connect(model, &QAbstractItemModel::modelReset, hint, update);
    connect(model, &QAbstractItemModel::rowsInserted, hint, update);
    connect(model, &QAbstractItemModel::rowsRemoved, hint, update);
    connect(model, &QAbstractItemModel::layoutChanged, hint, update);
    update();
    return hint;
}

void EmptyHint::setText(const QString& text) {
    label_->setText(text);
}

QPushButton* EmptyHint::addButton(const QString& text, const std::function<void()>& clicked) {
    auto* button = new QPushButton(text);
    buttons_->addWidget(button);
    connect(button, &QPushButton::clicked, this, clicked);
    return button;
}

void EmptyHint::resizeEvent(QResizeEvent* /*event*/) {
    picture_->setVisible(height() > label_->heightForWidth(width() - 32) + 60 + buttons_->sizeHint().height());
}

NumberField::NumberField(const QString& unit, int decimals, QWidget* parent) : QDoubleSpinBox(parent) {
    setLocale(QLocale::c());
    setDecimals(decimals);
    setRange(-1e9, 1e9);
    setSuffix(unit.isEmpty() || unit == u"°" ? unit : " " + unit);
    setButtonSymbols(NoButtons);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setAlignment(Qt::AlignRight);
}

QString NumberField::textFromValue(double value) const {
    return QString::number(value == 0 ? 0 : value, 'f', QLocale::FloatingPointShortest);
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-000000" + suffix()) + 16, QDoubleSpinBox::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const {
    return {48, sizeHint().height()};
}

void NumberField::wheelEvent(QWheelEvent* event) {
    if (hasFocus()) {
        QDoubleSpinBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

Banner::Banner(QWidget* parent) : QFrame(parent), picture_(new QLabel), label_(paragraphLabel()) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 6, 6);
    row->setSpacing(8);
    row->addWidget(picture_);
    row->addWidget(label_, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::say(Kind kind, const QString& text) {
    const auto index = static_cast<std::size_t>(kind);
    const QColor color = std::array{colors::accent, colors::good, colors::warning, colors::error}[index];
    picture_->setPixmap(themeIcon(std::array{"info", "ok", "warning", "error"}[index], color).pixmap(16));
    label_->setText(text);
    setStyleSheet(QStringLiteral("waygate--Banner { background: %1; border-left: 3px solid %2; }")
                      .arg(withAlpha(color, 34).name(QColor::HexArgb), color.name()));
    for (QWidget* button : std::exchange(buttons_, {})) {
        button->hide();
        button->deleteLater();
    }
    show();
}

QPushButton* Banner::addButton(const QString& text, const std::function<void()>& clicked) {
    auto* button = new QPushButton(text);
    layout()->addWidget(button);
    buttons_ << button;
    connect(button, &QPushButton::clicked, this, clicked);
    return button;
}

void Banner::addCloseButton() {
    auto* button = new QToolButton;
    button->setDefaultAction(makeAction(button, "dismiss", "close", tr("Dismiss"), {}, [this] { hide(); }));
    layout()->addWidget(button);
    buttons_ << button;
}

bool Banner::report(const Status& status) {
    if (status) {
        hide();
    } else {
        say(Kind::Error, toQString(status.error()));
        addCloseButton();
    }
    return static_cast<bool>(status);
}

QString Banner::text() const {
    return label_->text();
}

} // namespace waygate
