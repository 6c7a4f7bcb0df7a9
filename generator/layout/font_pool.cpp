#include "generator/layout/font_pool.hpp"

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
    fonts_ = std::move(pool.idle_.back());
    pool.idle_.pop_back();
  }
}

FontPool::Lease::~Lease() {
  const std::scoped_lock guard(pool_.lock_);
  pool_.idle_.push_back(std::move(fonts_));
}

}  // namespace hustings
