// A fill that changes colour.

#pragma once

#include <vector>

#include "generator/base/geometry.hpp"

namespace hustings {

struct Gradient {
  struct Stop {
    double at;
    Colour colour;
  };

  std::vector<Stop> stops;  ///< In order, from one at 0 to one at 1.
  bool is_radial = false;
  double angle = 180;  ///< The way that a linear one runs, in degrees clockwise from upwards.
  double centre_across = 0.5;
  double centre_down = 0.5;

  /// The map onto a box from the gradient's own space. There a linear one runs from x = 0 to x = 1 pt, a
  /// radial one fills the circle of that radius, and the box is within 2 pt of the origin.
  Transform laid_over(const Rect& box) const;
  Colour average() const;
  bool is_opaque() const;
};

/// Adds what is lacking at either end. A clear stop takes the hue of its neighbours, so that a fade does not
/// pass through grey.
std::vector<Gradient::Stop> completed(const std::vector<Gradient::Stop>& stops);

}  // namespace hustings
