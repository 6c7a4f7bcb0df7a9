#include "generator/layout/font_pool.hpp"

#include <algorithm>

#include "generator/layout/fonts.hpp"

namespace hustings {

FontPool::FontPool(const FontFiles& own_files) : library_(std::make_unique<const FontLibrary>(own_files)) {}

FontPool::~FontPool() = default;

FontPool::Lease::Lease(FontPool& pool) : pool_(pool) {
  std::unique_lock guard(pool.lock_);
  if (pool.idle_.empty()) {
    guard.unlock();
    fonts_ = std::make_unique<Fonts>(pool.library());
  } else {
    // Those that this thread had last are still in its processor's cache.
    auto own = std::ranges::find(pool.idle_, std::this_thread::get_id(), &Idle::last_user);
    if (own == pool.idle_.end()) own = pool.idle_.begin();
    fonts_ = std::move(own->fonts);
    pool.idle_.erase(own);
  }
}

FontPool::Lease::~Lease() {
  const std::scoped_lock guard(pool_.lock_);
  pool_.idle_.push_back({std::move(fonts_), std::this_thread::get_id()});
}

}  // namespace hustings
