#include "editor/logs/input/chunk_reader.h"

#include <atomic>
#include <map>
#include <mutex>

namespace waygate {
namespace {

/// One thread's buffers. A chunk owns the lines that begin in it, so it reads on to the end of its last.
class ChunkLoader {
public:
    ChunkLoader(const LogFile& file, ByteRange whole, std::size_t lineLimitBytes)
        : reader_(file.text), whole_(whole), lineLimitBytes_(lineLimitBytes) {}

    /// False if the file is shorter than it was.
    bool load(ByteRange part, const ChunkWork& work, std::vector<InFileOrder>& results) {
        constexpr std::size_t usualOverhang = 2048;
        const bool first = part.from == whole_.from;
        offset_ = first ? part.from : part.from - 1;
        size_ = 0;
        if (!readOn(part.to + usualOverhang - offset_)) {
            return false;
        }
        const std::size_t ownEnd = part.to - offset_;
        const std::size_t feedBefore = first ? 0 : loaded().substr(0, ownEnd - 1).find('\n');
        if (feedBefore == std::string_view::npos) {
            return true;
        }
        const std::size_t begin = first ? 0 : feedBefore + 1;
        const std::optional<Finish> finish = finishLastLine(ownEnd - 1);
        if (!finish) {
            return false;
        }
        const std::string_view text = loaded().substr(begin, finish->keptEnd - begin);
        findLineEnds(text, ends_);
        const std::size_t wholeBytes = ends_.empty() ? 0 : ends_.back() + 1;
        const std::uint64_t restAt = offset_ + begin + wholeBytes;
        if (wholeBytes > 0) {
            results.push_back(work({text, ends_, {offset_ + begin, restAt}, lineLimitBytes_, false}));
        }
        if (wholeBytes < text.size()) {
            const auto end = static_cast<std::uint32_t>(text.size() - wholeBytes);
            results.push_back(work(
                {text.substr(wholeBytes), {&end, 1}, {restAt, finish->fileEnd}, lineLimitBytes_, !finish->terminated}));
        }
        return true;
    }

private:
    struct Finish {
        std::size_t keptEnd;
        std::uint64_t fileEnd;
        bool terminated;
    };

    [[nodiscard]] std::string_view loaded() const { return {buffer_.data(), size_}; }

    bool readOn(std::uint64_t wanted) {
        const auto bytes = static_cast<std::size_t>(std::min(wanted, whole_.to - offset_ - size_));
        buffer_.resize(std::max(buffer_.size(), size_ + bytes));
        const std::size_t got = reader_.read(offset_ + size_, {buffer_.data() + size_, bytes});
        size_ += got;
        return got == bytes;
    }

    std::optional<Finish> finishLastLine(std::size_t from) {
        const std::size_t mostKept = from + lineLimitBytes_ + 1;
        std::size_t feed = loaded().find('\n', from);
        while (feed == std::string_view::npos && offset_ + size_ < whole_.to && size_ < mostKept) {
            from = size_;
            if (!readOn(size_)) {
                return std::nullopt;
            }
            feed = loaded().find('\n', from);
        }
        if (feed != std::string_view::npos) {
            return Finish{feed + 1, offset_ + feed + 1, true};
        }
        constexpr std::uint64_t stepBytes = 1 << 18;
        for (std::uint64_t at = offset_ + size_; at < whole_.to; at += stepBytes) {
            feed = reader_.read({at, std::min(at + stepBytes, whole_.to)}).find('\n');
            if (feed != std::string_view::npos) {
                return Finish{size_, at + feed + 1, true};
            }
        }
        return Finish{size_, whole_.to, false};
    }

    FileReader reader_;
    ByteRange whole_;
    std::size_t lineLimitBytes_;

    std::vector<char> buffer_;
    std::uint64_t offset_ = 0; ///< of the buffer, in the file
    std::size_t size_ = 0;
    std::vector<std::uint32_t> ends_;
};

class Sequencer {
public:
    Sequencer(std::uint64_t count, const JobControl& control) : count_(count), control_(control) {}

    void deliver(std::uint64_t number, std::vector<InFileOrder> results) {
        const std::scoped_lock lock(mutex_);
        waiting_.emplace(number, std::move(results));
        while (!waiting_.empty() && waiting_.begin()->first == next_) {
            for (const InFileOrder& result : waiting_.begin()->second) {
                result();
            }
            waiting_.erase(waiting_.begin());
            ++next_;
        }
        control_.report(static_cast<double>(next_) / static_cast<double>(count_));
    }

private:
    std::uint64_t count_;
    const JobControl& control_;
    std::mutex mutex_;
    std::map<std::uint64_t, std::vector<InFileOrder>> waiting_;
    std::uint64_t next_ = 0;
};

} // namespace

void findLineEnds(std::string_view text, std::vector<std::uint32_t>& ends) {
    ends.clear();
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        ends.push_back(static_cast<std::uint32_t>(end));
    }
}

Status readChunks(const LogFile& file, ByteRange range, std::size_t lineLimitBytes, const JobControl& control,
                  const ChunkWork& work) {
    const std::uint64_t count = (range.size() + file.chunkBytes - 1) / file.chunkBytes;
    Sequencer sequencer(count, control);
    std::atomic<std::uint64_t> taken = 0;
    std::atomic<bool> failed = false;
    // Each thread keeps its buffers from chunk to chunk.
    forEachInParallel(
        std::min<std::uint64_t>(control.threadCount(), count), {control.threads}, [&](std::size_t /*thread*/) {
            ChunkLoader loader(file, range, lineLimitBytes);
            for (std::uint64_t number = taken++; number < count && !failed && !control.isCancelled();
                 number = taken++) {
                const std::uint64_t from = range.from + number * file.chunkBytes;
                std::vector<InFileOrder> results;
                if (!loader.load({from, std::min<std::uint64_t>(from + file.chunkBytes, range.to)}, work, results)) {
                    failed = true;
                }
                sequencer.deliver(number, std::move(results));
            }
        });
    if (control.isCancelled()) {
        return cancelledReading();
    }
    return failed ? Status(cannotRead(file.name)) : Done{};
}

} // namespace waygate
