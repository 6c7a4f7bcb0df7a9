// Finding places along a path.

#pragma once

#include <string_view>
#include <vector>

#include "generator/base/diagnostic.hpp"
#include "generator/base/geometry.hpp"

namespace hustings {

/// A path as a chain of short lines, on which a place can be found by its distance from the start.
class Route {
 public:
  /// Throws if the path has a gap or no length. `owner` is what follows it, such as "a track".
  Route(const Path& path, std::string_view owner, const Location& where);

  Length length() const { return reached_.back(); }
  Point at(Length along) const;
  /// The way forward, in degrees clockwise from the right.
  double angle_at(Length along) const;
  /// The point `offset` to the right of the route.
  Point beside(Length along, Length offset) const;

 private:
  std::vector<Point> points_;
  std::vector<Length> reached_;
};

}  // namespace hustings
