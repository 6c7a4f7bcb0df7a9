#include "engine/script/arena.hpp"

#include <bit>
#include <cstring>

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

void Arena::keep_image() {
  image_.assign(memory_->bytes.data(), memory_->bytes.data() + ledger_.used);
  ledger_of_image_ = ledger_;
}

void Arena::restore_image() {
  std::memcpy(memory_->bytes.data(), image_.data(), image_.size());
  ledger_ = ledger_of_image_;
}

}  // namespace hustings::script
