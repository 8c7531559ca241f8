#include "tests/support/stepped_clock.h"

#include <optional>

namespace {

thread_local std::optional<std::chrono::nanoseconds> stoppedAt;

} // namespace

void lab::stepped_clock::stop() {
    // Qt rounds timers to fractions of a second, so where in the second it stands matters.
    stoppedAt = std::chrono::ceil<std::chrono::seconds>(std::chrono::steady_clock::now().time_since_epoch());
}

void lab::stepped_clock::advance(std::chrono::nanoseconds by) {
    if (stoppedAt)
        *stoppedAt += by;
}

#ifdef __linux__
#include <ctime>
#include <sys/syscall.h>
#include <unistd.h>

// Qt's libraries find this one before the C library's.
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
    if (!stoppedAt || clock != CLOCK_MONOTONIC)
        return static_cast<int>(syscall(SYS_clock_gettime, clock, time));
    const auto seconds = std::chrono::floor<std::chrono::seconds>(*stoppedAt);
    *time = {seconds.count(), (*stoppedAt - seconds).count()};
    return 0;
}
#endif
