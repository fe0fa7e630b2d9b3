#pragma once

#include <coroutine>
#include <exception>
#include <utility>

namespace waygate {

/// A coroutine that starts at once and may await others. Destroying it cancels it wherever it waits, which
/// destroys its locals: that is how no way out of a flow can leak what the flow holds.
///
/// GCC 12.2 miscompiles co_await inside a condition, so always give its result a name first.
class [[nodiscard]] Routine {
public:
    // NOLINTNEXTLINE(readability-identifier-naming): the language chooses this name
    struct promise_type;
    using Handle = std::coroutine_handle<promise_type>;

    struct ResumeParent : std::suspend_always {
        static std::coroutine_handle<> await_suspend(Handle finished) noexcept { return finished.promise().parent; }
    };

    struct promise_type {
        std::coroutine_handle<> parent = std::noop_coroutine();

        Routine get_return_object() { return Routine(Handle::from_promise(*this)); }
        std::suspend_never initial_suspend() noexcept { return {}; }
        ResumeParent final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() { std::terminate(); }
    };

    Routine() = default;
    Routine(Routine&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    Routine& operator=(Routine&& other) noexcept {
        cancel();
        handle_ = std::exchange(other.handle_, {});
        return *this;
    }
    ~Routine() { cancel(); }

    [[nodiscard]] bool running() const { return handle_ && !handle_.done(); }

    /// Must not be called from inside the routine itself.
    void cancel() {
        if (handle_) {
            std::exchange(handle_, {}).destroy();
        }
    }

    [[nodiscard]] bool await_ready() const { return !running(); }
    void await_suspend(std::coroutine_handle<> parent) { handle_.promise().parent = parent; }
    void await_resume() const {}

private:
    explicit Routine(Handle handle) : handle_(handle) {}

    Handle handle_;
};

} // namespace waygate
