#include "generator/balance/tuning_target.hpp"

#include <algorithm>
#include <cmath>

namespace hustings {
namespace {

constexpr double kErrorsInside = 1.5;
constexpr double kErrorsOutside = 2;

const Deviation* same_in(const Deviations& all, const Deviation& wanted) {
  const auto found =
      std::ranges::find_if(all, [&](const Deviation& each) { return each.is_of_same(wanted); });
  return found == all.end() ? nullptr : &*found;
}

}  // namespace

void TuningTarget::watch(const Deviations& seen) {
  for (const Deviation& each : seen) {
    if (each.excess() > 0 && same_in(watched_, each) == nullptr) watched_.push_back(each);
  }
}

double TuningTarget::distance(const Deviations& seen) const {
  double sum = 0;
  for (const Deviation& each : seen) {
    const bool is_watched = same_in(watched_, each) != nullptr;
    const double margin =
        is_watched ? std::min(kErrorsInside * each.error, each.limit / 2) : -kErrorsOutside * each.error;
    sum += std::max(each.excess() + margin, 0.0);
  }
  return sum;
}

double TuningTarget::distance_at(double value, const std::map<double, Deviations>& measured) const {
  const auto above = measured.lower_bound(value);
  if (above->first == value) return distance(above->second);
  const auto below = std::prev(above);
  const double along = (value - below->first) / (above->first - below->first);
  Deviations between = below->second;
  for (std::size_t place = 0; place < between.size(); ++place) {
    Deviation& each = between[place];
    const bool is_in_same_place = place < above->second.size() && above->second[place].is_of_same(each);
    const Deviation* other = is_in_same_place ? &above->second[place] : same_in(above->second, each);
    if (other == nullptr) continue;
    each.size = std::lerp(each.size, other->size, along);
    each.limit = std::lerp(each.limit, other->limit, along);
  }
  return distance(between);
}

}  // namespace hustings
