#pragma once

#include <chrono>

/// Takes the monotonic clock of the calling thread out of the machine's hands. Timers, animations and frames
/// then fall between the same inputs on a fast machine and a slow one. Only on Linux; elsewhere time runs on.
namespace lab::stepped_clock {

/// For the rest of the thread's life.
void stop();
void advance(std::chrono::nanoseconds by);

} // namespace lab::stepped_clock
