// Where round, hexagonal and other shaped pieces go on a sheet.

#pragma once

#include <optional>
#include <vector>

#include "generator/formats/cut_shape.hpp"
#include "generator/impose/paper.hpp"

namespace hustings {

/// As in a `CardGrid`, a back lies where its front is mirrored in the sheet's upright centre line.
class Packing {
 public:
  /// For so many `pieces`. Hexes touch, and lie so that every cut runs straight across unless a honeycomb
  /// saves a sheet. Other pieces get as wide a gap as costs none of them. Nothing if no piece fits.
  static std::optional<Packing> plan(const CutShape& shape, Size piece, Size sheet, bool folded,
                                     std::size_t pieces, Length margin = kPrinterMargin);

  std::size_t capacity() const { return corners_.size(); }
  /// The least between two pieces.
  Length gap() const { return gap_; }
  /// From a piece's own space. `place` counts in reading order.
  Transform slot(std::size_t place, bool back) const;

 private:
  Size sheet_;
  Size cell_;
  bool turned_ = false;
  Length gap_;
  std::vector<Point> corners_;
};

}  // namespace hustings
