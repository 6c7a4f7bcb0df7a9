// Where the cells of a hex grid lie, and their coordinates.

#pragma once

#include <vector>

#include "generator/base/value.hpp"
#include "generator/template/argument.hpp"

namespace hustings {

struct HexCell {
  Rect box;
  std::string name;  ///< Such as B3.
  Value values;      ///< What templates get as `cell`.
};

struct HexGrid {
  Size size;
  std::vector<HexCell> cells;  ///< In reading order.

  /// By its name or by `[column, row]`. Throws if there is none.
  const HexCell& cell_at(const Argument& place) const;
};

HexGrid place_hexes(const HexGridDetails& details, const Location& where);

}  // namespace hustings
