// The sizes of cards, by name or by measure.

#pragma once

#include <optional>

#include "generator/base/geometry.hpp"
#include "generator/formats/node.hpp"

namespace hustings {

inline constexpr Length kShortestPage = 5.0_mm;
inline constexpr Length kLongestLength = 5000.0_mm;

/// What replaces a template's own `size` and `orientation`.
struct PageFormat {
  std::optional<Size> size{};
  std::optional<bool> landscape{};
};

Names card_size_names();
/// By its place among those.
Size card_size(std::size_t index);

/// Reads a card size's name, `63x88mm`, `2.5inx3.5in` or `[63mm, 88mm]`.
Size read_card_size(const Node& node);

}  // namespace hustings
