#include "engine/script/arena.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace hustings::script {
namespace {

// Small blocks come in steps, and larger ones in powers of two.
constexpr std::size_t kStep = 16;
constexpr std::size_t kLargestSmall = 512;

std::size_t rounded(std::size_t size) {
  return size <= kLargestSmall ? (size + kStep - 1) / kStep * kStep : std::bit_ceil(size);
}

std::size_t class_of(std::size_t size) {
  if (size <= kLargestSmall) return (size + kStep - 1) / kStep;
  return kLargestSmall / kStep + static_cast<std::size_t>(std::bit_width(size - 1));
}

}  // namespace

void* Arena::allocate(std::size_t size) {
  if (size > kMostMemory) return nullptr;
  void*& first_free = ledger_.free[class_of(size)];
  void* block = first_free;
  if (block != nullptr) {
    first_free = *static_cast<void**>(block);
  } else if (rounded(size) <= kMostMemory - ledger_.used) {
    block = memory_->bytes.data() + ledger_.used;
    ledger_.used += rounded(size);
  }
  return block;
}

void Arena::release(void* block, std::size_t size) {
  void*& first_free = ledger_.free[class_of(size)];
  *static_cast<void**>(block) = first_free;
  first_free = block;
}

bool Arena::is_same_class(std::size_t size, std::size_t other) { return class_of(size) == class_of(other); }

/// Of a large free block, only the link to the next is kept.
void Arena::keep_image() {
  std::byte* const start = memory_->bytes.data();
  std::map<std::byte*, std::size_t> unused{{start + ledger_.used, 0}};
  for (std::size_t size = kLargestSmall; size <= kMostMemory; size *= 2) {
    for (void* block = ledger_.free[class_of(size)]; block != nullptr; block = *static_cast<void**>(block))
      unused.emplace(static_cast<std::byte*>(block) + kStep, size - kStep);
  }
  image_.clear();
  std::byte* from = start;
  for (const auto& [gap, length] : unused) {
    image_.push_back({from, {from, gap}});
    from = gap + length;
  }
  ledger_of_image_ = ledger_;
}

void Arena::restore_image() {
  for (const Stretch& stretch : image_) std::ranges::copy(stretch.bytes, stretch.place);
  ledger_ = ledger_of_image_;
}

}  // namespace hustings::script
