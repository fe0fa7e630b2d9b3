#include "editor/world/meshes/isolation.h"

#ifndef _WIN32
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <span>

namespace waygate {

#ifdef _WIN32

std::optional<std::string> runIsolated(const std::function<std::string()>& work,
                                       std::chrono::milliseconds /*timeLimit*/) {
    return work();
}

#else

namespace {

using Deadline = std::chrono::steady_clock::time_point;

void writeWhole(int pipe, std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(pipe, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return;
        }
        bytes = bytes.subspan(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
}

[[noreturn]] void serveParent(int pipe, const std::function<std::string()>& work) noexcept {
    // A crash here is an answer, so it leaves no words, no core and no crash dialog.
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    for (const int crash : {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL}) {
        static_cast<void>(std::signal(crash, [](int /*number*/) { _exit(1); }));
    }
    const std::string answer = work();
    const std::uint64_t size = answer.size();
    writeWhole(pipe, std::as_bytes(std::span(&size, 1)));
    writeWhole(pipe, std::as_bytes(std::span(answer)));
    _exit(0);
}

bool readWhole(int pipe, std::span<std::byte> into, Deadline deadline) {
    while (!into.empty()) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        pollfd watched{pipe, POLLIN, 0};
        const int ready = left.count() > 0 ? poll(&watched, 1, static_cast<int>(left.count())) : 0;
        const ssize_t count = ready > 0 ? read(pipe, into.data(), into.size()) : ready;
        if (count == 0 || (count < 0 && errno != EINTR)) {
            return false;
        }
        into = into.subspan(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    return true;
}

std::optional<std::string> readAnswer(int pipe, Deadline deadline) {
    std::uint64_t size = 0;
    if (!readWhole(pipe, std::as_writable_bytes(std::span(&size, 1)), deadline)) {
        return std::nullopt;
    }
    std::string answer(size, '\0');
    return readWhole(pipe, std::as_writable_bytes(std::span(answer)), deadline) ? std::optional(std::move(answer))
                                                                                : std::nullopt;
}

} // namespace

std::optional<std::string> runIsolated(const std::function<std::string()>& work, std::chrono::milliseconds timeLimit) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return work();
    }
    const auto [readEnd, writeEnd] = ends;
    const pid_t child = fork();
    if (child == 0) {
        close(readEnd);
        serveParent(writeEnd, work);
    }
    close(writeEnd);
    if (child < 0) {
        close(readEnd);
        return work(); // a machine at its limit of processes must still open sound files
    }
    std::optional<std::string> answer = readAnswer(readEnd, std::chrono::steady_clock::now() + timeLimit);
    close(readEnd);
    kill(child, SIGKILL);
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
    return answer;
}

#endif

} // namespace waygate
