#include "editor/ui/scenario/step_menus.h"

#include "editor/base/translation.h"
#include "editor/ui/context/scenario_runner.h"
#include "editor/ui/scenario/driver.h"
#include "editor/ui/theme/icons.h"

#include <QMenu>

namespace waygate {
namespace {

struct StepMenus {
    Q_DECLARE_TR_FUNCTIONS(StepMenus)
};

constexpr std::size_t mostListedNodes = 30;

QMenu* makeMenu(EditorContext& context, const QString& name, const QString& icon, const QString& title,
                QWidget* parent) {
    auto* menu = new QMenu(title, parent);
    menu->setObjectName(name);
    menu->setIcon(themeIcon(icon));
    const auto offer = [&context, menu] {
        menu->setEnabled(context.runner().scenario() != nullptr && context.session() != nullptr);
    };
    QObject::connect(&context.runner(), &ScenarioRunner::changed, menu, offer);
    QObject::connect(&context, &EditorContext::sessionChanged, menu, offer);
    offer();
    return menu;
}

QAction* addStep(QMenu& menu, Driver& driver, QString text, const StepAction& action) {
    return menu.addAction(text.replace('&', "&&"), &driver, [&driver, action] { driver.perform(action); });
}

template <class Choice>
void addChoices(QMenu& menu, Driver& driver, const QString& title, const std::function<StepAction(Choice)>& stepFor) {
    QMenu* choices = menu.addMenu(title);
    for (const char* name : enumNames(Choice{})) {
        addStep(*choices, driver, name, stepFor(*enumNamed<Choice>(name)));
    }
}

} // namespace

QMenu* makeNodeMenu(Driver& driver, EditorContext& context, QWidget* parent) {
    QMenu* menu = makeMenu(context, "nodeMenu", "node", StepMenus::tr("&Use Node"), parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&driver, &context, menu] {
        menu->clear();
        std::vector<Node> nodes = context.level() != nullptr ? context.level()->nodes : std::vector<Node>();
        const Vec3 here = context.playhead().stateOf(context.player()).pose.value_or(Pose()).position;
        std::ranges::stable_sort(nodes, {}, [&](const Node& node) { return distanceCm(node.position, here); });
        for (const Node& node : std::span(nodes).first(std::min(nodes.size(), mostListedNodes))) {
            addStep(*menu, driver, fromUtf8(node.id), steps::UseNode{node.id})->setIcon(nodeIcon(node.kind));
        }
        if (nodes.empty()) {
            menu->addAction(StepMenus::tr("This level has no node"))->setEnabled(false);
        }
    });
    return menu;
}

QMenu* makeFaultMenu(Driver& driver, EditorContext& context, QWidget* parent) {
    QMenu* menu = makeMenu(context, "faultMenu", "fault", StepMenus::tr("&Inject Fault"), parent);
    addChoices<LinkMessage>(*menu, driver, StepMenus::tr("&Lose the Next"),
                            [](LinkMessage message) { return steps::Drop{message}; });
    addChoices<LinkMessage>(*menu, driver, StepMenus::tr("&Delay the Next by 3 s"),
                            [](LinkMessage message) { return steps::Delay{message, 1, 3000}; });
    addChoices<LinkMessage>(*menu, driver, StepMenus::tr("D&ouble the Next"),
                            [](LinkMessage message) { return steps::Duplicate{message}; });
    addChoices<HostTask>(*menu, driver, StepMenus::tr("&Hang for 15 s"),
                         [](HostTask task) { return steps::Hang{task, 15000}; });
    addChoices<HostTask>(*menu, driver, StepMenus::tr("Hang for &Good"),
                         [](HostTask task) { return steps::Hang{task}; });
    menu->addSeparator();
    addStep(*menu, driver, StepMenus::tr("Cells Take 4 s to Load"), steps::Timing{.cellLoadMs = 4000});
    addStep(*menu, driver, StepMenus::tr("Refuse the Next Request"), steps::Refuse{});
    addStep(*menu, driver, StepMenus::tr("The Story Raises Black"), steps::AddBlack{"story"});
    addStep(*menu, driver, StepMenus::tr("The Story Lowers Black"), steps::RemoveBlack{"story"});
    addStep(*menu, driver, StepMenus::tr("Disconnect"), steps::Disconnect{});
    return menu;
}

} // namespace waygate
