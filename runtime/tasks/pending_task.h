#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace waygate {

/// Names one piece of work given to the host, which hands it back to Client::complete().
enum class TaskId : std::uint64_t {};

/// The host's unfinished tasks. An id is never used twice, so a late or repeated completion does nothing.
class TaskBoard {
public:
    TaskId open() { return open_.emplace_back(TaskId{++lastId_}); }
    void close(TaskId id) { std::erase(open_, id); }
    [[nodiscard]] bool isOpen(TaskId id) const { return std::ranges::find(open_, id) != open_.end(); }

private:
    std::vector<TaskId> open_;
    std::uint64_t lastId_ = 0;
};

/// A task that somebody is waiting for.
class PendingTask {
public:
    explicit PendingTask(TaskBoard& board) : board_(board), id_(board.open()) {}
    PendingTask(const PendingTask&) = delete;
    PendingTask& operator=(const PendingTask&) = delete;
    ~PendingTask() { board_.close(id_); }

    [[nodiscard]] TaskId id() const { return id_; }
    [[nodiscard]] bool done() const { return !board_.isOpen(id_); }

private:
    TaskBoard& board_;
    TaskId id_;
};

} // namespace waygate
