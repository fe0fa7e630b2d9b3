#pragma once

#include "editor/base/file_reading.h"
#include "editor/base/text_codec.h"
#include "editor/logs/input/line_index.h"
#include "runtime/base/result.h"

#include <filesystem>

namespace waygate {

/// One log, ready to be read as lines that end at LF.
struct LogFile {
    std::string name;                    ///< for people: "Client.log", or "party.zip/a/Client.log"
    std::filesystem::path origin;        ///< what the user gave: the log itself, or the archive that holds it
    std::filesystem::path text;          ///< `origin`, or a temporary copy that is unpacked and converted
    Encoding encoding = Encoding::Utf8;  ///< of the original, as far as its first bytes tell
    std::uint64_t firstByte = 0;         ///< in `text`, after any NULs and byte-order mark
    bool archived = false;               ///< or piped; either way it cannot grow
    FileStamp stamp;                     ///< of `origin` as it was opened
    std::shared_ptr<const void> spool;   ///< keeps a temporary copy alive
    Message breaksOff;                   ///< why only its beginning could be unpacked; empty if it is whole
    std::size_t chunkBytes = 256 * 1024; ///< how much is read at once; it fits a core's own cache
};

Error cannotRead(const std::string& name);
Error cancelledReading();

} // namespace waygate
