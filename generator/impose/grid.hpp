#pragma once

#include <vector>

#include "generator/impose/paper.hpp"

namespace hustings {

/// One side of a sheet of cards.
struct CardSheet {
  struct Slot {
    std::size_t card;
    Point at;
  };

  bool is_back = false;
  Rect block;  ///< The rows in use, of a grid that is centred as if it were full.
  int columns = 0;
  int rows = 0;
  std::vector<Slot> slots;
};

/// Puts cards edge to edge on upright sheets, in reading order. With backs, each side is followed by its
/// mirror image, for a flip on the long edge. The result is empty if a card is too big for the sheet.
std::vector<CardSheet> plan_grid(Size card, std::size_t count, Size sheet, bool with_backs);

}  // namespace hustings
