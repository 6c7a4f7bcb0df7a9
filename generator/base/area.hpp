// What a closed path holds.

#pragma once

#include <vector>

#include "generator/base/geometry.hpp"

namespace hustings {

/// The inside of a path, as polygons.
class Area {
 public:
  explicit Area(const Path& outline);

  /// Its edge moves outwards by this much, or inwards if that is negative.
  Area grown(Length by) const;
  bool is_empty() const { return polygons_.empty(); }
  bool contains(Point point) const;
  bool contains(const Area& other) const;
  bool overlaps(const Area& other) const;
  Path outline() const;
  /// The largest upright rectangle in it, to about a sixtieth of its size.
  Rect largest_rectangle() const;

 private:
  using Polygons = std::vector<std::vector<Point>>;

  explicit Area(Polygons polygons) : polygons_(std::move(polygons)) {}

  Polygons polygons_;
};

}  // namespace hustings
