#pragma once

#include <optional>
#include <string_view>

namespace waygate {

enum class Language { English, Chinese };

/// "en" or "zh".
std::string_view codeOf(Language language);
std::optional<Language> languageWithCode(std::string_view code);

/// The first of the user's preferred languages that we speak; else English.
Language systemLanguage();

/// For every Text and tr() from now on, and for Qt's own words. It needs a QCoreApplication.
void useLanguage(Language language);
Language currentLanguage();

} // namespace waygate
