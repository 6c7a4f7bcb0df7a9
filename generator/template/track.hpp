// Where the cells of a track lie.

#pragma once

#include <string>
#include <vector>

#include "generator/template/box.hpp"

namespace hustings {

struct Cell {
  Rect box;
  double angle = 0;     ///< The way forward, in degrees clockwise from the right.
  std::string outline;  ///< Its stretch of the track as path data, measured from the corner of `box`.
};

/// Places one cell for each share, round a track's ring or along its path.
std::vector<Cell> place_cells(const TrackDetails& track, const std::vector<double>& shares,
                              const Location& where);

}  // namespace hustings
