#include "editor/logs/input/log_spool.h"

#include "runtime/base/paths.h"

#include <QDir>
#include <QTemporaryFile>

namespace waygate {
namespace {

Error cannotSpool(const std::string& name, const QTemporaryFile& spool) {
    return {Text("logs.cannot_spool", "A temporary copy cannot be written in {folder}: {cause}")
                .with("folder", QDir::tempPath().toStdString())
                .with("cause", spool.errorString().toStdString()),
            name};
}

} // namespace

StreamHead readHead(const ByteSource& source) {
    StreamHead head;
    while (head.bytes.size() < sniffedBytes) {
        const Result<std::string_view> bytes = source();
        if (!bytes || bytes->empty()) {
            head.status = bytes ? Status(Done{}) : bytes.error();
            break;
        }
        head.bytes += *bytes;
        // In pairs, since UTF-16 may begin with a zero.
        const std::size_t nuls = std::min(head.bytes.find_first_not_of('\0'), head.bytes.size()) / 2 * 2;
        head.bytes.erase(0, nuls);
        head.nulBytes += nuls;
    }
    return head;
}

Status spoolInto(LogFile& log, const ByteSource& source, const std::stop_token& stop) {
    const StreamHead head = readHead(source);
    if (!head.status && head.bytes.empty()) {
        return head.status;
    }
    const bool archive = looksLikeArchive(head.bytes);
    LogText text(archive ? "" : head.bytes);
    if (!text.isText()) {
        return notText(log.name);
    }
    QTemporaryFile spool(QDir::temp().filePath("waygate-log-XXXXXX"));
    if (!spool.open()) {
        return cannotSpool(log.name, spool);
    }
    const auto write = [&](std::string_view bytes) {
        const std::string lines = text.convert(bytes);
        return spool.write(lines.data(), std::ssize(lines)) == std::ssize(lines);
    };
    Result<std::string_view> bytes = std::string_view(head.bytes).substr(text.form().markBytes);
    for (; bytes && !bytes->empty(); bytes = head.status ? source() : head.status.error()) {
        if (stop.stop_requested()) {
            return cancelledReading();
        }
        if (!write(*bytes)) {
            return cannotSpool(log.name, spool);
        }
    }
    log.breaksOff = bytes.error().cause;
    if (!write({}) || !spool.flush()) {
        return cannotSpool(log.name, spool);
    }
    // The copy outlives this object, which would hold a descriptor for each of an archive's many logs.
    spool.setAutoRemove(false);
    log.text = pathFromUtf8(spool.fileName().toStdString());
    log.encoding = text.form().encoding;
    log.firstByte = 0;
    log.spool = std::shared_ptr<const void>(nullptr, [file = log.text](const void* /*nothing*/) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
    });
    return Done{};
}

ByteSource bytesOfFile(const std::filesystem::path& file, const std::string& name) {
    auto reader = std::make_shared<FileReader>(file);
    return [reader, name, buffer = std::string(sniffedBytes, '\0')]() mutable -> Result<std::string_view> {
        const std::optional<std::size_t> bytes = reader->readOn(buffer);
        if (!bytes) {
            return cannotRead(name);
        }
        return std::string_view(buffer.data(), *bytes);
    };
}

bool looksLikeArchive(std::string_view head) {
    using namespace std::string_view_literals;
    constexpr std::size_t tarMarkAt = 257;
    constexpr std::array signatures{"PK\3\4"sv,   "PK\5\6"sv,           "\x1f\x8b"sv, "7z\xbc\xaf"sv,
                                    "\3757zXZ"sv, "\x28\xb5\x2f\xfd"sv, "BZh91AY"sv,  "Rar!\x1a"sv};
    return std::ranges::any_of(signatures, [head](std::string_view each) { return head.starts_with(each); }) ||
           (head.size() > tarMarkAt && head.substr(tarMarkAt).starts_with("ustar") && head[tarMarkAt - 1] == 0);
}

Error notText(const std::string& name) {
    return {Text("logs.not_text", "This is not a text file, so it cannot be a log. Logs are UTF-8, UTF-16 or GBK text, "
                                  "or a zip or gzip of such files."),
            name};
}

} // namespace waygate
