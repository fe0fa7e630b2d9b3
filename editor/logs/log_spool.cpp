#include "editor/logs/log_spool.h"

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

Result<std::string> readHead(const ByteSource& source) {
    std::string head;
    while (head.size() < sniffedBytes) {
        const Result<std::string_view> bytes = source();
        if (!bytes) {
            return bytes.error();
        }
        if (bytes->empty()) {
            break;
        }
        head += *bytes;
    }
    return head;
}

} // namespace

Status spoolInto(LogFile& log, const ByteSource& source, const std::stop_token& stop) {
    const Result<std::string> head = readHead(source);
    if (!head) {
        return head.error();
    }
    const std::optional<TextForm> form = looksLikeArchive(*head) ? TextForm{} : sniffText(*head);
    if (!form) {
        return notText(log.name);
    }
    QTemporaryFile spool(QDir::temp().filePath("waygate-log-XXXXXX"));
    if (!spool.open()) {
        return cannotSpool(log.name, spool);
    }
    Utf16Converter converter(form->encoding);
    const auto write = [&](std::string_view bytes) {
        return spool.write(std::to_address(bytes.begin()), std::ssize(bytes)) == std::ssize(bytes);
    };
    Result<std::string_view> bytes = std::string_view(*head).substr(form->markBytes);
    for (; bytes && !bytes->empty() && !stop.stop_requested(); bytes = source()) {
        if (!(form->encoding == LogEncoding::Utf8 ? write(*bytes) : write(converter.toUtf8(*bytes)))) {
            return cannotSpool(log.name, spool);
        }
    }
    if (!bytes || stop.stop_requested()) {
        return bytes ? cancelledReading() : bytes.error();
    }
    if (!spool.flush()) {
        return cannotSpool(log.name, spool);
    }
    // The copy outlives this object, which would hold a descriptor for each of an archive's many logs.
    spool.setAutoRemove(false);
    log.text = pathFromUtf8(spool.fileName().toStdString());
    log.encoding = form->encoding;
    log.firstByte = 0;
    log.spool = std::shared_ptr<const void>(nullptr, [file = log.text](const void* /*nothing*/) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
    });
    return Done{};
}

ByteSource bytesOfFile(const std::filesystem::path& file, const std::string& name) {
    auto stream = std::make_shared<std::ifstream>(file, std::ios::binary);
    return [stream, name, buffer = std::string(sniffedBytes, '\0')]() mutable -> Result<std::string_view> {
        stream->read(buffer.data(), std::ssize(buffer));
        if (!stream->is_open() || stream->bad()) {
            return cannotRead(name);
        }
        return std::string_view(buffer.data(), static_cast<std::size_t>(stream->gcount()));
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
