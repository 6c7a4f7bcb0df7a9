#pragma once

#include <cstddef>
#include <functional>

namespace hustings {

/// Calls `task(i)` for each i below `count`, on up to `jobs` threads. If tasks throw, the exception of the
/// lowest i is rethrown once all have ended, so that the result does not depend on `jobs`.
void parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t)>& task);

/// Calls `make(i)` for each i below `count`, on up to `jobs` threads, and `take(i)` in order on this one.
/// The making keeps only a little ahead of the taking. The first exception in that order ends both.
void parallel_in_order(std::size_t count, int jobs, const std::function<void(std::size_t)>& make,
                       const std::function<void(std::size_t)>& take);

}  // namespace hustings
