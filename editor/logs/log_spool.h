#pragma once

#include "editor/logs/chunk_reader.h"

namespace waygate {

/// Gives the next bytes of a stream, and none at its end. They last until the next call.
using ByteSource = std::function<Result<std::string_view>()>;

/// Copies a stream into a temporary file, UTF-16 as UTF-8, and sets the log's text, encoding and spool.
/// An archive is copied as it is; anything else that is not text is refused.
Status spoolInto(LogFile& log, const ByteSource& source, const std::stop_token& stop);

/// Reads a file or a pipe from its beginning.
ByteSource bytesOfFile(const std::filesystem::path& file, const std::string& name);

/// Whether these first bytes are those of a zip, gzip, tar or similar file.
bool looksLikeArchive(std::string_view head);

Error notText(const std::string& name);

} // namespace waygate
