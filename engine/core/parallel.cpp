#include "engine/core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace hustings {
namespace {

class OrderedQueue {
 public:
  OrderedQueue(std::size_t count, std::size_t lead, const std::function<void(std::size_t)>& make)
      : make_(make), count_(count), lead_(lead), made_(count), failures_(count) {}

  void help() {
    for (std::unique_lock guard(lock_); next_ < count_;) work_or_wait(guard);
  }

  /// Makes others while it waits.
  void wait_for(std::size_t index) {
    std::unique_lock guard(lock_);
    wanted_ = index;
    changed_.notify_all();
    while (!made_[index]) work_or_wait(guard);
    if (failures_[index]) std::rethrow_exception(failures_[index]);
  }

  void stop() {
    const std::scoped_lock guard(lock_);
    next_ = count_;
    changed_.notify_all();
  }

 private:
  void work_or_wait(std::unique_lock<std::mutex>& guard) {
    if (next_ >= std::min(count_, wanted_ + lead_)) {
      changed_.wait(guard);
      return;
    }
    const std::size_t index = next_++;
    guard.unlock();
    try {
      make_(index);
    } catch (...) {
      failures_[index] = std::current_exception();
    }
    guard.lock();
    made_[index] = true;
    changed_.notify_all();
  }

  const std::function<void(std::size_t)>& make_;
  std::size_t count_;
  std::size_t lead_;
  std::mutex lock_;
  std::condition_variable changed_;
  std::size_t next_ = 0;
  std::size_t wanted_ = 0;
  std::vector<bool> made_;
  std::vector<std::exception_ptr> failures_;
};

}  // namespace

void parallel_in_order(std::size_t count, const Workers& workers,
                       const std::function<void(std::size_t)>& make,
                       const std::function<void(std::size_t)>& take) {
  constexpr std::size_t kLeadForEach = 4;
  const std::size_t threads = std::min(count, static_cast<std::size_t>(std::max(workers.threads, 1)));
  OrderedQueue queue(count, kLeadForEach * threads, make);
  std::vector<std::jthread> helpers;
  try {
    for (std::size_t started = 1; started < threads; ++started) helpers.emplace_back([&] { queue.help(); });
    for (std::size_t index = 0; index < count; ++index) {
      throw_if_cancelled(workers.stop);
      queue.wait_for(index);
      take(index);
    }
  } catch (...) {
    queue.stop();
    throw;
  }
}

void parallel_for(std::size_t count, const Workers& workers, const std::function<void(std::size_t)>& task) {
  std::vector<std::exception_ptr> failures(count);
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      if (workers.stop.stop_requested()) return;
      try {
        task(index);
      } catch (...) {
        failures[index] = std::current_exception();
        next = count;  // Those below it have all begun.
      }
    }
  };
  {
    std::vector<std::jthread> helpers;
    const std::size_t threads = std::min(count, static_cast<std::size_t>(std::max(workers.threads, 1)));
    for (std::size_t started = 1; started < threads; ++started) helpers.emplace_back(work);
    work();
  }
  throw_if_cancelled(workers.stop);
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace hustings
