// Dividing a text that is too long between its box and the back of the card.

#pragma once

#include "generator/layout/text_block.hpp"

namespace hustings {

/// Whether `whole` is only too long, and its box has no limit of lines, as a title's has.
bool can_run_on(const Box& box, const TextBlock& whole, Size room);

struct SplitText {
  TextBlock kept;
  Value rest;
};

/// Keeps as much as fits, or a little less if that ends a sentence. An ellipsis says that there is more.
SplitText split_to_fit(const Box& box, const TextBlock& whole, Size room, const LayoutResources& resources);

}  // namespace hustings
