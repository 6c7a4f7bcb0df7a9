// The memory of one Lua state.

#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "engine/script/meter.hpp"

namespace hustings::script {

/// A fixed block from which all of a Lua state is allocated. That caps its memory, and lets the whole state
/// be put back as it was by copying, so that no game can leave anything for the next.
class Arena {
 public:
  /// Null if there is no room.
  void* allocate(std::size_t size);
  void release(void* block, std::size_t size);
  /// Whether a block of one size can serve for the other.
  static bool is_same_class(std::size_t size, std::size_t other);

  void keep_image();
  void restore_image();

 private:
  static constexpr std::size_t kClasses = 64;
  struct alignas(std::max_align_t) Memory {
    std::array<std::byte, kMostMemory> bytes;
  };
  struct Stretch {
    std::byte* place;
    std::vector<std::byte> bytes;
  };
  struct Ledger {
    std::size_t used = 0;
    std::array<void*, kClasses> free{};  ///< By class. Each free block starts with the address of the next.
  };

  std::unique_ptr<Memory> memory_ = std::make_unique_for_overwrite<Memory>();
  Ledger ledger_;
  std::vector<Stretch> image_;
  Ledger ledger_of_image_;
};

}  // namespace hustings::script
