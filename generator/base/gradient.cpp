#include "generator/base/gradient.hpp"

#include <algorithm>
#include <array>

namespace hustings {

Transform Gradient::laid_over(const Rect& box) const {
  const double width = std::max(box.size.width, kSlack).points();
  const double height = std::max(box.size.height, kSlack).points();
  if (is_radial) {
    const Point centre = box.origin + Point{box.size.width * centre_across, box.size.height * centre_down};
    return Transform::move(centre) * Transform::scale(width * std::max(centre_across, 1 - centre_across),
                                                      height * std::max(centre_down, 1 - centre_down));
  }
  // The ends are level with the corners.
  const Transform turn = Transform::rotate(angle - 90);
  const double length = std::abs(width * turn.xx) + std::abs(height * turn.yx);
  return Transform::move(box.origin + box.size.centre()) * turn * Transform::scale(length, width + height) *
         Transform::move({-0.5_pt, {}});
}

Colour Gradient::average() const {
  const auto mean = [&](std::uint8_t Colour::* channel) {
    double sum = 0;
    for (std::size_t i = 1; i < stops.size(); ++i)
      sum += (stops[i].at - stops[i - 1].at) * (stops[i].colour.*channel + stops[i - 1].colour.*channel) / 2;
    return static_cast<std::uint8_t>(std::lround(sum));
  };
  return {mean(&Colour::red), mean(&Colour::green), mean(&Colour::blue), mean(&Colour::alpha)};
}

bool Gradient::is_opaque() const {
  return std::ranges::all_of(stops, [](const Stop& stop) { return stop.colour == stop.colour.opaque(); });
}

std::vector<Gradient::Stop> completed(const std::vector<Gradient::Stop>& stops) {
  const auto cleared = [](Colour colour) { return Colour{colour.red, colour.green, colour.blue, 0}; };
  std::vector<Gradient::Stop> all;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    if (stops[i].colour.alpha > 0) {
      all.push_back(stops[i]);
      continue;
    }
    if (i > 0) all.push_back({stops[i].at, cleared(stops[i - 1].colour)});
    if (i + 1 < stops.size()) all.push_back({stops[i].at, cleared(stops[i + 1].colour)});
  }
  if (all.front().at > 0) all.insert(all.begin(), {0, all.front().colour});
  if (all.back().at < 1) all.push_back({1, all.back().colour});
  return all;
}

}  // namespace hustings
