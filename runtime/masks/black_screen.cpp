#include "runtime/masks/black_screen.h"

namespace waygate {

bool BlackScreen::add(std::string_view owner, Millis fadeMs) {
    const auto tag = std::ranges::find(tags_, owner, &Tag::owner);
    if (tag != tags_.end() && !tag->fadingIn) {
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
    const auto tag = std::ranges::find(tags_, owner, &Tag::owner);
    if (tag == tags_.end()) {
        tags_.push_back({std::string(owner)});
    } else if (!std::exchange(tag->fadingIn, false) && opaqueAtMs_ <= context_.nowMs()) {
        return;
    }
    if (context_.nowMs() + fadeMs < opaqueAtMs_) {
        opaqueAtMs_ = context_.nowMs() + fadeMs;
        context_.screen.setBlack(true, fadeMs);
    }
    Event opened = context_.event(EventKind::BlackOpened, {{Field::Owner, std::string(owner)}});
    if (opaqueAtMs_ > context_.nowMs()) {
        opened.set({Field::FadeMs, opaqueAtMs_ - context_.nowMs()});
    }
    context_.log.record(std::move(opened));
}

void BlackScreen::beginFadeIn(std::string_view owner, Millis fadeMs) {
    const auto tag = std::ranges::find(tags_, owner, &Tag::owner);
    if (tag == tags_.end()) {
        return;
    }
    tag->fadingIn = true;
    context_.record(EventKind::BlackFadingIn, {{Field::Owner, tag->owner}, {Field::FadeMs, fadeMs}});
    if (!wanted()) {
        opaqueAtMs_ = neverMs;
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
        opaqueAtMs_ = neverMs;
        context_.screen.setBlack(false, 0);
    }
}

bool BlackScreen::isHeldBy(std::string_view owner) const {
    return std::ranges::find(tags_, owner, &Tag::owner) != tags_.end();
}

bool BlackScreen::wanted() const {
    return !std::ranges::all_of(tags_, &Tag::fadingIn);
}

} // namespace waygate
