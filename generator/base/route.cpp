#include "generator/base/route.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

namespace hustings {

Route::Route(const Path& path, std::string_view owner, const Location& where) {
  constexpr int kCurveSteps = 96;
  const std::vector<std::vector<Point>> chains = path.flattened(kCurveSteps);
  if (chains.size() > 1) fail(where, fmt::format("{}'s path cannot have a gap", owner));
  for (const std::vector<Point>& chain : chains) {
    for (const Point point : chain) {
      if (!points_.empty() && distance(points_.back(), point) < kSlack) continue;
      reached_.push_back(points_.empty() ? Length() : reached_.back() + distance(points_.back(), point));
      points_.push_back(point);
    }
  }
  if (points_.size() < 2) fail(where, fmt::format("{}'s path needs some length", owner));
}

Point Route::at(Length along) const {
  const auto next = std::upper_bound(reached_.begin() + 1, reached_.end() - 1, along);
  const auto i = static_cast<std::size_t>(next - reached_.begin());
  return points_[i - 1] +
         (points_[i] - points_[i - 1]) * ((along - reached_[i - 1]) / (reached_[i] - reached_[i - 1]));
}

double Route::angle_at(Length along) const {
  constexpr Length kReach = 1.0_mm;
  const Point way = at(along + kReach) - at(along - kReach);
  return std::atan2(way.y.points(), way.x.points()) * 180 / std::numbers::pi;
}

Point Route::beside(Length along, Length offset) const {
  return at(along) + Transform::rotate(angle_at(along))(Point{{}, offset});
}

}  // namespace hustings
