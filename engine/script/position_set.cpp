#include "engine/script/position_set.hpp"

#include <algorithm>
#include <utility>

namespace hustings::script {
namespace {

constexpr std::size_t kBlockSize = std::size_t{1} << 20U;

std::uint32_t short_hash(std::string_view snapshot) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>()(snapshot));
}

}  // namespace

std::optional<std::uint32_t> PositionSet::find(std::string_view snapshot) const {
  const std::uint32_t hash = short_hash(snapshot);
  const std::size_t mask = buckets_.size() - 1;
  for (std::size_t at = hash & mask; buckets_[at].number_after != 0; at = (at + 1) & mask) {
    const std::uint32_t number = buckets_[at].number_after - 1;
    if (buckets_[at].hash == hash && snapshots_[number] == snapshot) return number;
  }
  return std::nullopt;
}

std::uint32_t PositionSet::add(std::string_view snapshot) {
  if (blocks_.empty() || blocks_.back().size() + snapshot.size() > blocks_.back().capacity())
    blocks_.emplace_back().reserve(std::max(kBlockSize, snapshot.size()));
  std::string& block = blocks_.back();
  block += snapshot;
  snapshots_.push_back(std::string_view(block).substr(block.size() - snapshot.size()));
  bytes_ += snapshot.size();
  if (2 * snapshots_.size() > buckets_.size()) {
    for (const Bucket bucket : std::exchange(buckets_, std::vector<Bucket>(2 * buckets_.size()))) {
      if (bucket.number_after != 0) put(bucket);
    }
  }
  const auto count = static_cast<std::uint32_t>(snapshots_.size());
  put({short_hash(snapshot), count});
  return count - 1;
}

void PositionSet::put(Bucket bucket) {
  const std::size_t mask = buckets_.size() - 1;
  std::size_t at = bucket.hash & mask;
  while (buckets_[at].number_after != 0) at = (at + 1) & mask;
  buckets_[at] = bucket;
}

}  // namespace hustings::script
