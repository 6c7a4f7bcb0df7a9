#pragma once

#include <cstddef>
#include <functional>

namespace hustings {

/// Calls `task(i)` for each i below `count`, on up to `jobs` threads. If tasks throw, the exception of the
/// lowest i is rethrown once all have ended, so that the result does not depend on `jobs`.
void parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t)>& task);

}  // namespace hustings
