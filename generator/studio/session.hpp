// A kit that is followed as its files change.

#pragma once

#include <condition_variable>

#include "generator/studio/jobs.hpp"
#include "generator/studio/part_view.hpp"

namespace hustings {

/// Threads may share it.
class Session {
 public:
  struct State {
    int serial = 0;                          ///< It grows with each revision, and with news of a job.
    std::shared_ptr<const Revision> latest;  ///< Never null.
    std::shared_ptr<const Revision> sound;   ///< The last that could be read, if one could.
  };

  struct Shown {
    std::shared_ptr<const PartView> view;  ///< The last good one, if there has been one.
    Diagnostics failure;                   ///< Why that is not of the last sound revision.
  };

  /// Reads the kit, and starts to watch its files. `workspace` must outlive it.
  Session(KitSource source, const Workspace& workspace);

  State state() const;
  /// Waits a while for one whose serial is not this.
  State state_after(int serial) const;
  /// Throws `Cancelled` if the files change meanwhile.
  Shown view(const std::string& part, const ViewOptions& options);
  /// Reports on a job for the latest revision. None is started for a kit that cannot be read.
  Record job(const std::string& name, const std::function<Jobs::Work(std::shared_ptr<const Revision>)>& make);

 private:
  struct Slot {
    std::mutex lock;
    int revision = 0;  ///< That `shown` was tried for.
    Shown shown;
    int last_wanted = 0;  ///< Under the session's lock.
  };

  void watch(const std::stop_token& stop);
  void read_again();
  void announce();

  const KitSource source_;
  const Workspace& workspace_;
  mutable std::mutex lock_;
  mutable std::condition_variable news_;
  int serial_ = 1;
  int last_viewed_ = 0;  // The latest revision that the page has asked to see.
  std::shared_ptr<Revision> latest_;
  std::shared_ptr<Revision> sound_;
  std::map<std::pair<std::string, ViewOptions>, std::shared_ptr<Slot>> slots_;
  std::mutex jobs_lock_;  // Keeps a job from starting for a revision whose jobs have been dropped.
  Jobs jobs_{[this] { announce(); }};
  std::jthread watcher_;
};

}  // namespace hustings
