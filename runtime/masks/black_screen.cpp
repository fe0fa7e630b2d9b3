#include "runtime/masks/black_screen.h"

namespace waygate {

bool BlackScreen::add(std::string_view owner, Millis fadeMs) {
    const auto tag = std::ranges::find(tags_, owner, &Tag::owner);
    if (tag != tags_.end() && !tag->fadingIn()) {
        return true;
    }
    if (tag == tags_.end() && context_.screen.isLoadingViewShowing()) {
        context_.record(EventKind::BlackSkipped, {{Field::Owner, std::string(owner)}});
        return false;
    }
    raise(owner, fadeMs);
    return true;
}

void BlackScreen::raise(std::string_view owner, Millis fadeMs) {
    const auto found = std::ranges::find(tags_, owner, &Tag::owner);
    Tag& tag = found == tags_.end() ? tags_.emplace_back(Tag{std::string(owner)}) : *found;
    const Millis opaqueMs = context_.nowMs() + fadeMs;
    if (tag.opaqueAtMs <= opaqueMs) {
        return;
    }
    tag.opaqueAtMs = opaqueMs;
    if (opaqueMs < screenOpaqueAtMs_) {
        screenOpaqueAtMs_ = opaqueMs;
        context_.screen.setBlack(true, fadeMs);
    }
    Event opened = context_.event(EventKind::BlackOpened, {{Field::Owner, tag.owner}});
    if (fadeMs > 0) {
        opened.set({Field::FadeMs, fadeMs});
    }
    context_.log.record(std::move(opened));
}

void BlackScreen::beginFadeIn(std::string_view owner, Millis fadeMs) {
    const auto tag = std::ranges::find(tags_, owner, &Tag::owner);
    if (tag == tags_.end()) {
        return;
    }
    tag->opaqueAtMs = neverMs;
    context_.record(EventKind::BlackFadingIn, {{Field::Owner, tag->owner}, {Field::FadeMs, fadeMs}});
    if (!wanted()) {
        screenOpaqueAtMs_ = neverMs;
        context_.screen.setBlack(false, fadeMs);
    }
}

void BlackScreen::remove(std::string_view owner) {
    const auto tag = std::ranges::find(tags_, owner, &Tag::owner);
    if (tag == tags_.end()) {
        return;
    }
    context_.record(EventKind::BlackClosed, {{Field::Owner, tag->owner}});
    tags_.erase(tag);
    if (!wanted()) {
        screenOpaqueAtMs_ = neverMs;
        context_.screen.setBlack(false, 0);
    }
}

bool BlackScreen::isHeldBy(std::string_view owner) const {
    return std::ranges::find(tags_, owner, &Tag::owner) != tags_.end();
}

Millis BlackScreen::opaqueAtMs(std::string_view owner) const {
    const auto tag = std::ranges::find(tags_, owner, &Tag::owner);
    return tag == tags_.end() ? neverMs : tag->opaqueAtMs;
}

bool BlackScreen::wanted() const {
    return !std::ranges::all_of(tags_, &Tag::fadingIn);
}

} // namespace waygate
