#include "editor/logs/input/log_archive.h"

#include "editor/base/ascii.h"
#include "editor/logs/input/log_limits.h"
#include "editor/logs/input/log_text.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

namespace waygate {
namespace {

/// libarchive converts names to the locale's encoding, and loses Chinese ones where that is ASCII.
class Utf8Locale {
#ifndef _WIN32
public:
    Utf8Locale() : utf8_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), previous_(uselocale(utf8_)) {}
    ~Utf8Locale() {
        uselocale(previous_);
        if (utf8_) {
            freelocale(utf8_);
        }
    }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;

private:
    locale_t utf8_;
    locale_t previous_;
#endif
};

constexpr Text needsPassword =
    Text("logs.archive_encrypted", "This archive needs a password. Unpack it first, and open the folder.");

/// A Chinese Windows writes names in GBK, and older tools write backslashes.
std::string pathOfEntry(archive_entry* entry) {
    const char* raw = archive_entry_pathname(entry);
    raw = raw ? raw : archive_entry_pathname_utf8(entry);
    std::string path = decodeLine(raw ? raw : "?.log", false);
    std::ranges::replace(path, '\\', '/');
    return path.starts_with("./") ? path.substr(2) : path;
}

} // namespace

ArchiveReader::ArchiveReader(std::filesystem::path file, std::string name)
    : archive_(nullptr, archive_read_free), file_(std::move(file)), name_(std::move(name)),
      buffer_(4 * sniffedBytes, '\0') {
    std::error_code ignored;
    packedBytes_ = std::filesystem::file_size(file_, ignored);
    open(false);
}

void ArchiveReader::open(bool asOneFile) {
    [[maybe_unused]] const Utf8Locale locale;
    archive_.reset(archive_read_new());
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_xz, archive_read_support_filter_zstd,
          archive_read_support_filter_bzip2, archive_read_support_format_empty, archive_read_support_format_raw}) {
        support(archive_.get());
    }
    for (const auto support :
         {archive_read_support_format_zip, archive_read_support_format_tar, archive_read_support_format_7zip,
          archive_read_support_format_rar, archive_read_support_format_rar5}) {
        if (!asOneFile) {
            support(archive_.get());
        }
    }
#ifdef _WIN32
    opened_ = archive_read_open_filename_w(archive_.get(), file_.c_str(), sniffedBytes) == ARCHIVE_OK;
#else
    opened_ = archive_read_open_filename(archive_.get(), file_.c_str(), sniffedBytes) == ARCHIVE_OK;
#endif
}

Result<std::optional<std::string>> ArchiveReader::next() {
    [[maybe_unused]] const Utf8Locale locale;
    while (++entries_ <= log_limits::archiveEntries) {
        archive_entry* entry = nullptr;
        const int status = opened_ ? archive_read_next_header(archive_.get(), &entry) : ARCHIVE_FATAL;
        // A packed log that begins with NULs, as a rotation leaves them, passes for an empty tar.
        if (status == ARCHIVE_EOF && entries_ == 1 &&
            (archive_format(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR) {
            open(true);
            continue;
        }
        if (status == ARCHIVE_EOF) {
            return std::optional<std::string>();
        }
        if (status < ARCHIVE_WARN) {
            return failure();
        }
        if (archive_entry_is_encrypted(entry) != 0) {
            return Error{needsPassword, name_};
        }
        if (archive_entry_filetype(entry) == AE_IFREG) {
            return std::optional(archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW ? std::string()
                                                                                      : pathOfEntry(entry));
        }
    }
    return Error{Text("logs.archive_entries", "This archive holds more than {most} files.")
                     .with("most", log_limits::archiveEntries),
                 name_};
}

Result<std::string_view> ArchiveReader::read() {
    const la_ssize_t bytes = archive_read_data(archive_.get(), buffer_.data(), buffer_.size());
    if (bytes < 0) {
        return failure();
    }
    return std::string_view(buffer_.data(), static_cast<std::size_t>(bytes));
}

double ArchiveReader::progress() const {
    return std::min(1.0, static_cast<double>(archive_filter_bytes(archive_.get(), -1)) /
                             static_cast<double>(packedBytes_ + 1));
}

Error ArchiveReader::failure() const {
    const char* const words = archive_error_string(archive_.get());
    const std::string cause = decodeLine(words ? words : "?", false);
    // libarchive gives one error number for all of these.
    const auto says = [lower = ascii::lower(cause)](const char* word) { return lower.find(word) != std::string::npos; };
    if (says("encrypt")) {
        return {needsPassword, name_};
    }
    const Text text = says("unsupported") || says("not supported") || says("unknown codec")
                          ? Text("logs.archive_method", "This archive is packed in a way that Waygate cannot unpack "
                                                        "({cause}). Unpack it first, and open the folder.")
                          : Text("logs.archive_damaged", "This archive is damaged or incomplete: {cause}");
    return {text.with("cause", cause), name_};
}

} // namespace waygate
