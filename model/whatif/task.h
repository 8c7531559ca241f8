#pragma once

#include "model/core/base/types.h"

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace lab::whatif {

/// Where a Task stands, whatever its result.
struct TaskState {
    std::coroutine_handle<> self;
    /// The task that this one awaits.
    TaskState* inner = nullptr;
    Time reached{};
    std::exception_ptr error;

    // NOLINTBEGIN(readability-convert-member-functions-to-static): the compiler calls them on the object.
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    // NOLINTEND(readability-convert-member-functions-to-static)
    std::suspend_always yield_value(Time time) {
        reached = time;
        return {};
    }
    void unhandled_exception() { error = std::current_exception(); }

    bool step() {
        while (!self.done()) {
            if (inner && inner->step()) {
                reached = inner->reached;
                return true;
            }
            inner = nullptr;
            self.resume();
            if (!inner && !self.done())
                return true;
        }
        return false;
    }
};

template <class Result>
struct TaskResult {
    std::optional<Result> result;
    void return_value(Result value) { result.emplace(std::move(value)); }
    Result take() { return std::move(*result); }
};
template <>
struct TaskResult<void> {
    void return_void() {}
    void take() {}
};

/// Long work, as a coroutine that pauses with `co_yield` and the simulated time that it has reached. So it
/// can be cancelled, and a browser, which has one thread, can draw in between. What it was given by reference
/// must outlive it.
template <class Result = void>
class [[nodiscard]] Task {
public:
    struct promise_type : TaskState, TaskResult<Result> {
        Task get_return_object() {
            self = std::coroutine_handle<promise_type>::from_promise(*this);
            return Task(*this);
        }
    };

    Task(Task&& other) noexcept : m_state(std::exchange(other.m_state, nullptr)) {}
    ~Task() {
        if (m_state)
            m_state->self.destroy();
    }

    /// Works on to the next pause. Returns false once it is done.
    bool step() { return m_state->step(); }
    [[nodiscard]] Time reached() const { return m_state->reached; }
    /// Does all that is left, and returns the result or throws what the work threw.
    Result finish() {
        while (step()) {
        }
        if (m_state->error)
            std::rethrow_exception(m_state->error);
        return m_state->take();
    }

    // With `co_await`, its pauses become those of another task.
    [[nodiscard]] bool await_ready() const { return m_state->self.done(); }
    template <class Outer>
    void await_suspend(std::coroutine_handle<Outer> outer) {
        outer.promise().inner = m_state;
    }
    Result await_resume() { return finish(); }

private:
    explicit Task(promise_type& state) : m_state(&state) {}

    promise_type* m_state;
};

/// A task pauses after so many steps of a world, which take about a millisecond.
inline constexpr int stepsBetweenPauses = 1024;

} // namespace lab::whatif
