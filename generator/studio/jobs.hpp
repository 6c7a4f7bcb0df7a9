// Slow work that goes on while the page is used.

#pragma once

#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <thread>

#include "generator/base/value.hpp"

namespace hustings {

/// Each job has a thread of the lowest priority, so that it never delays a picture.
class Jobs {
 public:
  using Progress = std::function<void(const std::string&)>;
  /// It may throw `Cancelled` once it is told to stop.
  using Work = std::function<Value(const std::stop_token&, const Progress&, Diagnostics&)>;

  /// `on_news` is called from a job's thread, whenever `report` has more to say.
  explicit Jobs(std::function<void()> on_news) : on_news_(std::move(on_news)) {}

  /// Starts the job of this name, unless it is there. Returns `is_done`, `progress`, `result` and `errors`.
  Record report(const std::string& name, const Work& work);
  /// Stops them all and forgets their results, without waiting.
  void drop_all();

 private:
  struct Job {
    bool is_done = false;
    std::string progress{};
    Value result{};
    List errors{};
    std::jthread thread{};
  };

  void run(Job& job, const Work& work, const std::stop_token& stop);

  std::function<void()> on_news_;
  std::mutex lock_;
  std::map<std::string, std::unique_ptr<Job>> current_;
  std::list<std::unique_ptr<Job>> dropped_;
};

}  // namespace hustings
