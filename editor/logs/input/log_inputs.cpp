#include "editor/logs/input/log_inputs.h"

#include "editor/base/ascii.h"
#include "editor/base/file_names.h"
#include "editor/logs/input/log_limits.h"
#include "editor/logs/input/log_text.h"
#include "editor/logs/input/log_walk.h"
#include "runtime/base/paths.h"

#include <algorithm>
#include <map>
#include <set>

namespace waygate {
namespace {

namespace fs = std::filesystem;

/// Until now a name was a whole path. It keeps only as many folders as tell it from the others.
void shortenNames(std::vector<LogFile>& logs) {
    std::map<std::string, std::set<fs::path>> originsByName;
    for (const LogFile& log : logs) {
        originsByName[toUtf8(log.origin.filename())].insert(absolutePathOf(log.origin));
    }
    for (LogFile& log : logs) {
        const std::set<fs::path>& namesakes = originsByName[toUtf8(log.origin.filename())];
        const fs::path own = absolutePathOf(log.origin);
        fs::path shared = own.parent_path();
        while (shared.has_relative_path() && std::ranges::any_of(namesakes, [&](const fs::path& other) {
                   return toUtf8(other.lexically_relative(shared)).starts_with("../");
               })) {
            shared = shared.parent_path();
        }
        // Logs on two drives share no folder.
        const bool onOneDrive =
            std::ranges::all_of(namesakes, [&](const fs::path& other) { return other.root_name() == own.root_name(); });
        log.name = displayName(onOneDrive ? own.lexically_relative(shared) : own) +
                   log.name.substr(displayName(log.origin).size());
    }
}

class Gatherer {
public:
    explicit Gatherer(const JobControl& control) : control_(control) {}

    Status addInput(const fs::path& input) {
        const auto count = [this] { return logs_.size() + skipped_.unreadable.size() + repeats_; };
        const std::size_t before = count();
        const Result<std::vector<fs::path>> files = listLogFiles(input, control_, skipped_);
        if (!files) {
            return files.error();
        }
        for (const fs::path& file : *files) {
            if (Status added = addFile(file); !added) {
                return added;
            }
        }
        if (count() == before) {
            skipped_.unreadable.push_back(noLogInside(input));
        }
        return control_.isCancelled() ? Status(cancelledReading()) : Done{};
    }

    LogInputs finish() {
        shortenNames(logs_);
        return {std::move(logs_), std::move(skipped_.unreadable), skipped_.passedOver};
    }

private:
    Status addFile(const fs::path& file) {
        if (!isStream(file) && !seen_.insert(fileKeyOf(file)).second) {
            ++repeats_;
            return Done{};
        }
        const auto first = std::ssize(logs_);
        Status walked = walkLogsIn(file, control_, skipped_, [this](LogFile log) { return keep(std::move(log)); });
        std::ranges::stable_sort(logs_.begin() + first, logs_.end(), {}, &LogFile::name);
        return walked;
    }

    Status keep(LogFile log) {
        if (logs_.size() == log_limits::logs) {
            return Error{
                Text("logs.too_many", "More than {most} logs cannot be opened at once. Triage reads any number.")
                    .with("most", log_limits::logs),
                log.name};
        }
        logs_.push_back(std::move(log));
        return Done{};
    }

    const JobControl& control_;
    std::vector<LogFile> logs_;
    SkippedInputs skipped_;
    std::set<fs::path> seen_;
    std::size_t repeats_ = 0;
};

} // namespace

Result<LogInputs> gatherLogs(std::span<const fs::path> inputs, const JobControl& control) {
    Gatherer gatherer(control);
    for (const fs::path& input : inputs) {
        if (const Status added = gatherer.addInput(input); !added) {
            return added.error();
        }
    }
    LogInputs found = gatherer.finish();
    if (found.files.empty() && !found.unreadable.empty()) {
        return found.unreadable.front();
    }
    return found;
}

std::vector<std::string> firstLines(const fs::path& input) {
    std::error_code error;
    SkippedInputs skipped;
    const Result<std::vector<fs::path>> files = listLogFiles(input, {}, skipped);
    std::string head =
        !files || files->empty() || !fs::is_regular_file(files->front(), error) ? "" : headOfFirstLog(files->front());
    LogText text(head);
    if (!text.isText()) {
        return {};
    }
    head = text.convert(std::string_view(head).substr(text.form().markBytes));
    std::vector<std::string> lines;
    for (std::size_t start = 0, end = 0; start < head.size(); start = end + 1) {
        end = std::min(head.find('\n', start), head.size());
        lines.push_back(
            decodeLine(ascii::withoutTrailingBlanks(std::string_view(head).substr(start, end - start)), false));
    }
    return lines;
}

} // namespace waygate
