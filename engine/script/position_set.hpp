// Millions of snapshots, each kept once.

#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hustings::script {

/// They are numbered from 0 as they come. Any number of threads may read while none adds.
class PositionSet {
 public:
  std::size_t size() const { return snapshots_.size(); }
  std::size_t bytes() const { return bytes_; }
  std::string_view operator[](std::uint32_t number) const { return snapshots_[number]; }

  std::optional<std::uint32_t> find(std::string_view snapshot) const;
  /// It must not be there yet.
  std::uint32_t add(std::string_view snapshot);

 private:
  struct Bucket {
    std::uint32_t hash = 0;
    std::uint32_t number_after = 0;  ///< 0 in an empty one.
  };

  void put(Bucket bucket);

  std::deque<std::string> blocks_;
  std::vector<std::string_view> snapshots_;
  std::vector<Bucket> buckets_ = std::vector<Bucket>(1024);
  std::size_t bytes_ = 0;
};

}  // namespace hustings::script
