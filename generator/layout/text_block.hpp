// Fitting a text into its box.

#pragma once

#include <vector>

#include "generator/layout/paragraph.hpp"

namespace hustings {

/// The text of a box, set at one size.
struct TextBlock {
  struct Row {
    Line line;
    Length space_before;
  };

  std::vector<Row> rows;
  Size size;
  bool was_hyphenated_to_fit = false;

  bool fits(const Box& box, Size room) const;
};

/// Sets a box's text at the largest size, down to its `min_size`, at which it fits `room`. If there is none,
/// words are divided, and if that fails too the result is the smallest. A line break starts a paragraph, and
/// what stands before a tab hangs in its margin. In a draft, a character that no font has goes to `missing`.
TextBlock fit_text(const Box& box, Size room, const LayoutResources& resources, Diagnostics& missing);

}  // namespace hustings
