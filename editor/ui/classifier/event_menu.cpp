#include "editor/ui/classifier/event_menu.h"

#include "editor/base/translation.h"

#include <QMenu>

namespace waygate {
namespace {

void fillEventMenu(QMenu* menu, const std::function<void(EventKind)>& chosen) {
    using enum EventKind;
    const auto add = [&](QMenu* to, EventKind kind) {
        to->addAction(fromUtf8(specOf(kind).name), to, [chosen, kind] { chosen(kind); });
    };
    for (const EventKind kind :
         {TeleportStarted, TeleportFinished, BlackOpened, BlackClosed, LoadingOpened, LoadingPromoted, LoadingClosed,
          SeamlessMaskOpened, SeamlessMaskClosed, GroundConfirmed, LoadDoneSent, LoadDoneAnswered}) {
        add(menu, kind);
    }
    menu->addSeparator();
    std::map<std::string_view, QMenu*> groups;
    for (const EventSpec& spec : eventTable()) {
        if (spec.origin != EventOrigin::Detail) {
            const std::string_view name = spec.origin == EventOrigin::Engine ? "Unreal" : spec.category;
            QMenu*& group = groups[name];
            group = group != nullptr ? group : menu->addMenu(fromUtf8(name));
            add(group, spec.kind);
        }
    }
}

} // namespace

QMenu* eventMenu(QWidget* parent, const std::function<void(EventKind)>& chosen) {
    auto* menu = new QMenu(parent);
    QObject::connect(
        menu, &QMenu::aboutToShow, menu, [menu, chosen] { fillEventMenu(menu, chosen); }, Qt::SingleShotConnection);
    return menu;
}

} // namespace waygate
