#include "editor/logs/input/log_file.h"

namespace waygate {

FileReader::FileReader(const std::filesystem::path& file) {
    stream_.pubsetbuf(nullptr, 0);
    stream_.open(file, std::ios::in | std::ios::binary);
}

std::size_t FileReader::read(std::uint64_t offset, std::span<char> into) {
    const auto position = static_cast<std::streamoff>(offset);
    try {
        const bool there = stream_.pubseekpos(position) == std::streampos(position);
        return there ? static_cast<std::size_t>(stream_.sgetn(into.data(), std::ssize(into))) : 0;
    } catch (const std::ios_base::failure&) {
        return 0;
    }
}

std::string FileReader::read(ByteRange range) {
    std::string bytes(range.size(), '\0');
    bytes.resize(read(range.from, bytes));
    return bytes;
}

Error cannotRead(const std::string& name) {
    return {
        Text("logs.cannot_read",
             "This file cannot be read. Check its permissions, and that no other program is changing or locking it."),
        name};
}

Error cancelledReading() {
    return {Text("logs.cancelled", "Reading was cancelled.")};
}

} // namespace waygate
