#pragma once

#include "runtime/base/result.h"

#include <QString>

#include <filesystem>

namespace waygate {

/// Looks a Text up in the installed QTranslators, with its id as the context.
const Translator& qtTranslator();

// In the user's language.
QString toQString(const Message& message);
QString toQString(const Error& error);

QString fromUtf8(std::string_view text);
QString fromPath(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& path);

} // namespace waygate
