#include "editor/logs/privacy/redactor.h"

#include "editor/base/ascii.h"
#include "editor/base/map_names.h"
#include "editor/logs/privacy/safe_text.h"

namespace waygate {
namespace {

bool namesAccount(std::string_view name) {
    constexpr int mostDigits = 5;
    return name.find_first_of("@=?") != std::string_view::npos ||
           std::ranges::count_if(name, ascii::isDigit) > mostDigits;
}

} // namespace

std::string safeValue(Field field, std::string_view value) {
    if (field == Field::Url || field == Field::Map) {
        return safeUrl(value);
    }
    if (field == Field::Player || field == Field::Members) {
        return namesAccount(value) ? std::string(hiddenValue) : std::string(value);
    }
    const bool plainId = value.find_first_of("=:?@/\\") == std::string_view::npos && std::ranges::count(value, '.') < 3;
    return field != Field::Cause && plainId ? std::string(value) : safeText(value);
}

std::string Redactor::player(std::string_view name) {
    if (!namesAccount(name)) {
        return std::string(name);
    }
    return "player_" + std::to_string(numbers_.emplace(name, numbers_.size() + 1).first->second);
}

void Redactor::redact(Event& event) {
    for (EventField& field : event.fields) {
        auto* text = std::get_if<std::string>(&field.value);
        if (text && (field.field == Field::Player || field.field == Field::Members) && namesAccount(*text)) {
            for (const std::string& name : splitNames(std::exchange(*text, {}))) {
                text->append(text->empty() ? "" : ",").append(player(name));
            }
        } else if (text) {
            *text = safeValue(field.field, *text);
        }
    }
}

void redact(Recording& recording) {
    Redactor redactor;
    for (Event& event : recording.events) {
        EventSource& source = recording.sources[event.source];
        const bool namesSource = event.kind == EventKind::SessionStarted && event.text(Field::Player) == source.player;
        redactor.redact(event);
        source.player = namesSource ? std::string(event.text(Field::Player)) : source.player;
    }
}

} // namespace waygate
