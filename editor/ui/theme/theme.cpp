#include "editor/ui/theme/theme.h"

#include "editor/ui/theme/icons.h"

#include <QApplication>
#include <QFile>
#include <QProxyStyle>

namespace waygate {
namespace {

/// Fusion, with our icons in the standard dialogs.
class WaygateStyle : public QProxyStyle {
public:
    WaygateStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText) {
            return 0;
        }
        if (hint == SH_UnderlineShortcut) {
            return widget != nullptr && widget->inherits("QMenu") ? 1 : 0;
        }
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        // Qt keeps Tab from a tool bar's buttons. The window's own bars repeat its menus, but a panel's do not.
        const QWidget* bar = widget->parentWidget();
        if (widget->inherits("QToolButton") && bar != nullptr && bar->inherits("QToolBar") &&
            bar->parentWidget() != nullptr && !bar->parentWidget()->inherits("QMainWindow")) {
            widget->setFocusPolicy(Qt::TabFocus);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        if (metric == PM_ToolBarIconSize) {
            return 18;
        }
        return metric == PM_MessageBoxIconSize ? 36 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        switch (which) {
        case SP_MessageBoxCritical: return severityIcon(Severity::Error);
        case SP_MessageBoxWarning: return severityIcon(Severity::Warning);
        case SP_MessageBoxInformation: return themeIcon("info", colors::accent);
        case SP_MessageBoxQuestion: return themeIcon("help", colors::accent);
        case SP_LineEditClearButton: return themeIcon("close", colors::muted);
        case SP_DirHomeIcon:
        case SP_DirIcon: return themeIcon("folder", colors::accent);
        case SP_ComputerIcon: return themeIcon("screen", colors::muted);
        case SP_ArrowBack: return themeIcon("left");
        case SP_ArrowForward: return themeIcon("right");
        case SP_FileDialogToParent: return themeIcon("up");
        case SP_FileDialogNewFolder: return themeIcon("add");
        case SP_FileDialogListView: return themeIcon("list");
        case SP_FileDialogDetailedView: return themeIcon("table");
        case SP_FileIcon: return themeIcon("file", colors::muted);
        default: return QProxyStyle::standardIcon(which, option, widget);
        }
    }
};

QPalette darkPalette() {
    QPalette palette(colors::text, colors::raised, colors::border, colors::window, colors::border, colors::text,
                     Qt::white, colors::field, colors::panel);
    palette.setColor(QPalette::AlternateBase, colors::panel);
    palette.setColor(QPalette::Highlight, colors::selection);
    palette.setColor(QPalette::HighlightedText, colors::text);
    palette.setColor(QPalette::Link, colors::accent);
    palette.setColor(QPalette::PlaceholderText, colors::faint);
    palette.setColor(QPalette::ToolTipBase, colors::raised);
    palette.setColor(QPalette::ToolTipText, colors::text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, colors::faint);
    }
    return palette;
}

QString styleSheet() {
    QFile file(":/theme/dark.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, color] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@window", colors::window},
                                                               {"@field", colors::field},
                                                               {"@panel", colors::panel},
                                                               {"@raised", colors::raised},
                                                               {"@border", colors::border},
                                                               {"@text", colors::text},
                                                               {"@muted", colors::muted},
                                                               {"@faint", colors::faint},
                                                               {"@accent", colors::accent},
                                                               {"@selection", colors::selection},
                                                               {"@error", colors::error}}) {
        sheet.replace(name, color.name());
    }
    return sheet;
}

} // namespace

void applyTheme() {
    if (!qApp->styleSheet().isEmpty()) {
        return;
    }
    QApplication::setStyle(new WaygateStyle);
    QApplication::setPalette(darkPalette());
    qApp->setStyleSheet(styleSheet());
    // After the style sheet, which brings back the system's own fonts for menus and lists.
    QFont font;
    font.setFamilies({"Inter", "Segoe UI", "WenQuanYi Micro Hei", "Microsoft YaHei UI"});
    font.setPixelSize(12);
    QApplication::setFont(font);
    QApplication::setWindowIcon(applicationIcon());
}

QFont monospaceFont() {
    QFont font;
    font.setFamilies({"DejaVu Sans Mono", "Consolas", "WenQuanYi Micro Hei Mono"});
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(12);
    return font;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace waygate
