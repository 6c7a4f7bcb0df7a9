#include "generator/studio/jobs.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include "engine/core/parallel.hpp"
#include "generator/base/own_failure.hpp"
#include "generator/studio/places.hpp"

namespace hustings {

Record Jobs::report(const std::string& name, const Work& work) {
  const std::scoped_lock guard(lock_);
  std::unique_ptr<Job>& job = current_[name];
  if (!job) {
    job = std::make_unique<Job>();
    job->thread =
        std::jthread([this, own = job.get(), work](const std::stop_token& stop) { run(*own, work, stop); });
  }
  return {{"is_done", job->is_done},
          {"progress", job->progress},
          {"result", job->result},
          {"errors", job->errors}};
}

void Jobs::run(Job& job, const Work& work, const std::stop_token& stop) {
  constexpr int kLowestPriority = 19;
  // On Linux this holds for one thread, and for those that it starts.
  setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), kLowestPriority);
  const Progress tell = [&](const std::string& step) {
    std::unique_lock guard(lock_);
    job.progress = step;
    guard.unlock();
    on_news_();
  };
  Diagnostics problems;
  Value result;
  try {
    result = work(stop, tell, problems);
  } catch (const Error& error) {
    for (const Diagnostic& problem : error.diagnostics()) problems.add(problem);
  } catch (const Cancelled&) {
    problems.note({}, "the files have changed");
  } catch (const std::exception& failure) {
    problems.add(own_failure(failure));
  }
  std::unique_lock guard(lock_);
  job.result = result;
  if (result.is_none()) job.errors = problems_json(problems);
  job.is_done = true;
  guard.unlock();
  if (!stop.stop_requested()) on_news_();
}

void Jobs::drop_all() {
  std::list<std::unique_ptr<Job>> ended;  // They are joined after the lock is let go.
  const std::scoped_lock guard(lock_);
  for (auto& [name, job] : current_) {
    job->thread.request_stop();
    dropped_.push_back(std::move(job));
  }
  current_.clear();
  for (std::unique_ptr<Job>& job : dropped_) {
    if (job->is_done) ended.push_back(std::move(job));
  }
  dropped_.remove(nullptr);
}

}  // namespace hustings
