// Cutting a large page into sheets.

#pragma once

#include <vector>

#include "generator/impose/paper.hpp"
#include "generator/scene/frame.hpp"

namespace hustings {

/// How far one tile lies over another.
inline constexpr Length kOverlap = 8.0_mm;
/// How far the art runs on to a flap, so that a join that is a little open shows no white.
inline constexpr Length kFlapBleed = 1.5_mm;

/// One sheet of a page that is too big for the paper. Its right and bottom neighbours are glued on top of it.
struct Tile {
  int column = 0;
  int row = 0;
  int columns = 1;
  int rows = 1;
  Size sheet;
  Rect source;  ///< Its part of the page, flaps included.
  Point at;     ///< Where that lies on the sheet.
  /// The side of the sheet that is left free for a label, since the tile is pushed away from it.
  bool label_below = false;

  bool has_right_flap() const { return column + 1 < columns; }
  bool has_bottom_flap() const { return row + 1 < rows; }
  /// The part of the page that is printed on it.
  Rect art() const;
};

/// Cuts a page into the fewest equal tiles, on upright or turned sheets, in reading order.
std::vector<Tile> plan_tiles(Size page, Size paper, Length margin = kPrinterMargin);

/// What lies at least partly inside `window`. Hidden text would otherwise be found and copied on every tile.
Frame crop(const Frame& frame, const Rect& window, const Transform& outer = {});

}  // namespace hustings
