#pragma once

#include "tests/support/lone_sheet.hpp"
#include "tests/support/pictures.hpp"

namespace hustings::test {

/// For tests that look at the colours of one card, 100 mm square, whose template they write.
class PaintedCard : public LoneSheet {
 protected:
  /// Writes the kit `deck` with that template, and builds it.
  Result paint(const std::string& element, const Names& options = {}) const;
  /// Its front as a PNG, with a pixel for each mm.
  PngFile png(const Names& options = {}) const;
  /// The colour of the PDF at so many mm from the card's corner.
  Colour printed_at(double x, double y, bool is_low_ink = false) const;
  /// Of the first bitmap in the PDF, as in "200x100 jpeg".
  std::string embedded() const;
};

}  // namespace hustings::test
