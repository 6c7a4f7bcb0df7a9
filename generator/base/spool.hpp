// Bytes that may be too many for memory.

#pragma once

#include <mutex>
#include <string>
#include <string_view>

namespace hustings {

/// Keeps its last few megabytes in memory, and the rest in a temporary file with no name. Threads may share
/// it. A full disk throws with `Fault::output`.
class Spool {
 public:
  struct Range {
    std::size_t start = 0;
    std::size_t size = 0;
  };

  Spool() = default;
  ~Spool();
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;

  Range append(std::string_view bytes);
  std::string read(Range range) const;
  std::size_t size() const;

 private:
  void spill();

  mutable std::mutex lock_;
  int file_ = -1;
  std::size_t spilled_ = 0;
  std::string latest_;
};

}  // namespace hustings
