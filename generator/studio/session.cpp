#include "generator/studio/session.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace hustings {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kLeastPause(25);
constexpr std::chrono::seconds kLongestWait(20);

}  // namespace

Session::Session(KitSource source, const Workspace& workspace)
    : source_(std::move(source)),
      workspace_(workspace),
      latest_(std::make_shared<Revision>(1, source_, workspace)),
      sound_(latest_->is_sound() ? latest_ : nullptr),
      watcher_([this](const std::stop_token& stop) { watch(stop); }) {}

Session::State Session::state() const {
  const std::scoped_lock guard(lock_);
  return {serial_, latest_, sound_};
}

Session::State Session::state_after(int serial) const {
  std::unique_lock guard(lock_);
  news_.wait_for(guard, kLongestWait, [&] { return serial_ != serial; });
  return {serial_, latest_, sound_};
}

void Session::announce() {
  const std::scoped_lock guard(lock_);
  ++serial_;
  news_.notify_all();
}

/// An editor may save in several steps, so the files must also have come to rest.
void Session::watch(const std::stop_token& stop) {
  std::optional<std::size_t> before;
  while (!stop.stop_requested()) {
    const Clock::time_point start = Clock::now();
    std::optional<std::size_t> now = state().latest->files().changes();
    // However many files there are, looking takes a small share of one core.
    const Clock::duration pause =
        std::max<Clock::duration>(kLeastPause, now ? Clock::duration() : 30 * (Clock::now() - start));
    if (now && now == before) {
      read_again();
      now.reset();
    }
    before = now;
    std::this_thread::sleep_for(std::min<Clock::duration>(pause, 10 * kLeastPause));
  }
}

void Session::read_again() {
  const std::scoped_lock no_new_jobs(jobs_lock_);
  jobs_.drop_all();
  const auto next = std::make_shared<Revision>(state().latest->number() + 1, source_, workspace_);
  const std::scoped_lock guard(lock_);
  latest_ = next;
  if (next->is_sound()) {
    // A view holds its revision in memory, so only those that are being looked at stay as the last good ones.
    if (sound_) {
      sound_->outdate();
      std::erase_if(slots_, [&](const auto& slot) { return slot.second->last_wanted < last_viewed_; });
    }
    sound_ = next;
  }
  ++serial_;
  news_.notify_all();
}

Session::Shown Session::view(const std::string& part, const ViewOptions& options) {
  std::unique_lock finding(lock_);
  const std::shared_ptr<const Revision> revision = sound_;
  if (!revision) return {};
  std::shared_ptr<Slot>& known = slots_[{part, options}];
  if (!known) known = std::make_shared<Slot>();
  const std::shared_ptr<Slot> slot = known;
  slot->last_wanted = revision->number();
  last_viewed_ = revision->number();
  finding.unlock();

  const std::scoped_lock making(slot->lock);
  if (slot->revision < revision->number()) {
    Diagnostics problems;
    const bool is_made = problems.attempt([&] {
      slot->shown.view = std::make_shared<const PartView>(revision, part, options, false, problems);
    });
    slot->shown.failure = is_made ? Diagnostics() : problems;
    slot->revision = revision->number();
  }
  return slot->shown;
}

Record Session::job(const std::string& name,
                    const std::function<Jobs::Work(std::shared_ptr<const Revision>)>& make) {
  const std::scoped_lock guard(jobs_lock_);
  const std::shared_ptr<const Revision> revision = state().latest;
  Record report = revision->is_sound()
                      ? jobs_.report(name, make(revision))
                      : Record{{"is_done", true}, {"progress", ""}, {"result", {}}, {"errors", List()}};
  report.emplace_back("revision", revision->number());
  return report;
}

}  // namespace hustings
