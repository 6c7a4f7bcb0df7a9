#include "generator/pipeline/workspace.hpp"

namespace hustings {

Workspace::Workspace(const Workspace& other, const FileSystem& files)
    : root_(other.root_),
      bundle_(files, root_),
      hooks_(other.hooks_),
      fonts_(other.fonts_),
      threads_(other.workers().threads) {}

std::shared_ptr<FontPool> Workspace::fonts_with(const FontFiles& own_files) const {
  const std::scoped_lock guard(fonts_->lock);
  if (fonts_->pool && own_files == fonts_->own_files) return fonts_->pool;
  fonts_->pool = std::make_shared<FontPool>(own_files);
  fonts_->own_files = own_files;
  if (hooks_.on_new_fonts) hooks_.on_new_fonts(fonts_->pool->library());
  return fonts_->pool;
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
