// The lines that show where a piece is cut.

#pragma once

#include "generator/pipeline/deck.hpp"

namespace hustings {

/// The overlay of `--guides` on the sides of a deck, if that is asked for.
class Guides {
 public:
  Guides(const PartContext& part_context, const Deck& deck, LayoutLog& log);

  Deck::Side over(Deck::Side side, bool back) const;

 private:
  FramePtr front_;
  FramePtr back_;
};

/// Lines to cut along, for the fronts on a sheet. `fold` is where the sheet is folded, if it is.
FramePtr cut_lines(const PartContext& part_context, Size sheet, const std::vector<Path>& outlines,
                   std::optional<Length> fold, LayoutLog& log);

/// One side by itself. If it has a shape, it is cut out, with a line round it.
FramePtr cut_out(const PartContext& part_context, const Deck::Side& side, LayoutLog& log);

}  // namespace hustings
