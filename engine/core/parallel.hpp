// Running tasks on several threads, and stopping them.

#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>

namespace hustings {

/// Thrown by work that was asked to stop.
class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "the work was cancelled"; }
};

inline void throw_if_cancelled(const std::stop_token& stop) {
  if (stop.stop_requested()) throw Cancelled();
}

/// The threads that some work may use, and what tells it to stop.
struct Workers {
  int threads = 1;
  std::stop_token stop{};
};

/// Calls `task(i)` for each i below `count`. If a task throws, no more are begun, and the exception of the
/// lowest i is rethrown once all have ended, so that the result does not depend on the number of threads.
void parallel_for(std::size_t count, const Workers& workers, const std::function<void(std::size_t)>& task);

/// Calls `make(i)` for each i below `count` on any thread, and `take(i)` in order on this one.
/// The making keeps only a little ahead of the taking. The first exception in that order ends both.
void parallel_in_order(std::size_t count, const Workers& workers,
                       const std::function<void(std::size_t)>& make,
                       const std::function<void(std::size_t)>& take);

}  // namespace hustings
