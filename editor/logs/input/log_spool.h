#pragma once

#include "editor/logs/input/chunk_reader.h"
#include "editor/logs/input/log_text.h"

namespace waygate {

/// Gives the next bytes of a stream, and none at its end. They last until the next call.
using ByteSource = std::function<Result<std::string_view>()>;

/// A stream's first bytes, after any NULs.
struct StreamHead {
    std::uint64_t nulBytes = 0;
    std::string bytes;
    Status status = Done{}; ///< the failure that ended it early
};

StreamHead readHead(const ByteSource& source);

/// Copies a stream into a temporary file as LogText converts it, and sets the log's text, encoding and spool. An
/// archive is copied as it is, and anything else that is not text is refused. Of a stream that breaks off, the part
/// before the break is kept.
Status spoolInto(LogFile& log, const ByteSource& source, const std::stop_token& stop);

/// Reads a file or a pipe from its beginning.
ByteSource bytesOfFile(const std::filesystem::path& file, const std::string& name);

/// Whether these first bytes are those of a zip, gzip, tar or similar file.
bool looksLikeArchive(std::string_view head);

Error notText(const std::string& name);

} // namespace waygate
