#include "generator/pipeline/workspace.hpp"

namespace hustings {

std::shared_ptr<FontPool> Workspace::fonts_with(const FontFiles& own_files) const {
  const std::scoped_lock guard(fonts_lock_);
  if (fonts_ && own_files == font_files_) return fonts_;
  fonts_ = std::make_shared<FontPool>(own_files);
  font_files_ = own_files;
  if (hooks_.on_new_fonts) hooks_.on_new_fonts(fonts_->library());
  return fonts_;
}

void Workspace::set_threads(int threads) {
  const std::scoped_lock guard(workers_lock_);
  threads_ = threads;
}

Workers Workspace::workers() const {
  const std::scoped_lock guard(workers_lock_);
  return {threads_, stop_.get_token()};
}

void Workspace::cancel() {
  const std::scoped_lock guard(workers_lock_);
  stop_.request_stop();
}

void Workspace::resume() {
  const std::scoped_lock guard(workers_lock_);
  if (stop_.stop_requested()) stop_ = {};
}

}  // namespace hustings
