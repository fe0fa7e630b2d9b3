#include "tests/support/log_fixtures/log_fixtures.h"

#include "runtime/events/log_line.h"

#include <archive.h>
#include <archive_entry.h>
#include <memory>
#include <utility>

namespace waygate::test {
namespace {

std::string packed(const std::vector<ArchivedFile>& files, int (*format)(archive*), int (*filter)(archive*)) {
    std::string bytes;
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
    format(writer.get());
    filter(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    const auto append = [](archive* /*writer*/, void* into, const void* data, std::size_t size) {
        static_cast<std::string*>(into)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer.get(), &bytes, nullptr, append, nullptr);
    for (const ArchivedFile& file : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), file.path.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_perm(entry.get(), 0644);
        archive_entry_set_size(entry.get(), std::ssize(file.bytes));
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), file.bytes.data(), file.bytes.size());
    }
    archive_write_close(writer.get());
    return bytes;
}

} // namespace

std::string engineLine(Millis timeMs, std::string_view text) {
    return "[" + formatLogStamp(virtualStartMs + timeMs) + "][ 37]" + std::string(text) + "\n";
}

std::string scriptLine(Millis timeMs, std::string_view message, std::string_view module) {
    return engineLine(timeMs, "[GameThread]Puerts: Display: (0x000001F2C0DE0010) [12][I][" + std::string(module) +
                                  "][QA][937][10.0.1:5] " + std::string(message));
}

std::string blackTeleport(Millis timeMs, std::int64_t teleportId) {
    const std::string id = " [teleportId: " + std::to_string(teleportId) + "]";
    return scriptLine(timeMs, "传送-发包 WorldTeleportCSReq(23707)" + id) +
           scriptLine(timeMs + 80, "传送-收包 WorldTeleportCSRsp" + id + "[retcode: 0]") +
           scriptLine(timeMs + 100, "[Cover] black opened [owner: teleport]", "UI") +
           scriptLine(timeMs + 900, "[Cover] black closed [owner: teleport]", "UI") +
           scriptLine(timeMs + 1000, "[Teleport] finished [outcome: completed]", "Teleport");
}

LogNoise::LogNoise(std::uint64_t seed) : random_(seed) {
    const std::vector<std::string> categories{"LogStreaming", "LogNet",   "LogAudio",   "LogRenderer", "LogLoad",
                                              "LogWorld",     "LogSlate", "LogPhysics", "Wwise"};
    const std::vector<std::string> modules{"Net", "UI", "Battle", "Entity", "Level", "Audio", "Quest"};
    const std::vector<std::string> english{"Flushing", "package", "actor",   "texture", "pool",    "loading",
                                           "finished", "request", "channel", "Took",    "shader",  "bank",
                                           "widget",   "cache",   "World",   "mip",     "evicted", "queued"};
    const std::vector<std::string> chinese{"心跳", "实体", "同步", "技能", "释放", "刷新", "资源",
                                           "加载", "任务", "状态", "背包", "播放", "界面", "属性"};
    const std::vector<std::string> tails{"",
                                         " #",
                                         " in #.# ms",
                                         " /Game/World/Cell_#_#/Props/SM_Rock_#.SM_Rock_#",
                                         " [entityId: #][pos: X=#.# Y=#.# Z=#.#]",
                                         R"( [data: {"id":#,"slots":[#,#,#],"name":"item_#","bound":false}])"};
    const auto pick = [this](const std::vector<std::string>& from) { return from[below(from.size())]; };
    for (int kind = 0; kind < 400; ++kind) {
        const bool script = kind % 2 == 0;
        std::string message = script ? "[GameThread]Puerts: " : pick(categories) + ": ";
        message += kind % 37 == 0 ? "Warning: " : kind == 101 ? "Error: " : script || kind % 3 == 0 ? "Display: " : "";
        if (script) {
            message += "(0x000001F2C0DE0010) [#][I][" + pick(modules) + "][QA][#][10.0.1:5] ";
        }
        const bool inChinese = script && kind % 8 != 0;
        if (inChinese && kind % 3 == 0) {
            message += "[" + pick(chinese) + "] ";
        }
        for (std::size_t words = 3 + below(5); words > 0; --words) {
            message += inChinese ? pick(chinese) : pick(english) + (words > 1 ? " " : "");
        }
        messages_.push_back(message + pick(tails));
    }
}

void LogNoise::append(std::string& log, Millis timeMs) {
    if (below(50) == 0) {
        log += "    at Entity.tick (Content/JavaScript/Game/Entity/EntitySystem.js:" + std::to_string(below(900)) +
               ":17)\n";
        return;
    }
    if (std::exchange(stampMs_, timeMs) != timeMs) {
        stamp_ = "[" + formatLogStamp(virtualStartMs + timeMs) + "][" + std::to_string(100 + timeMs / 16 % 900) + "]";
    }
    log += stamp_;
    // A few kinds of line make most of a log.
    for (const char c : messages_[below(1 + below(messages_.size()))]) {
        if (c == '#') {
            log += std::to_string(below(100'000));
        } else {
            log += c;
        }
    }
    log += '\n';
}

std::string zipOf(const std::vector<ArchivedFile>& files) {
    return packed(files, archive_write_set_format_zip, archive_write_add_filter_none);
}

std::string gzipOf(const std::string& bytes) {
    return packed({{"data", bytes}}, archive_write_set_format_raw, archive_write_add_filter_gzip);
}

} // namespace waygate::test
