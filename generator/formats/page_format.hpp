// The sizes of cards, by name or by measure.

#pragma once

#include <memory>
#include <optional>

#include "generator/base/geometry.hpp"
#include "generator/formats/cut_shape.hpp"
#include "generator/formats/node.hpp"

namespace hustings {

inline constexpr Length kShortestPage = 5.0_mm;
inline constexpr Length kLongestLength = 5000.0_mm;

/// What a deck says of its pages. The first two replace a template's own `size` and `orientation`.
struct PageFormat {
  std::optional<Size> size{};
  std::optional<bool> landscape{};
  std::shared_ptr<const CutShape> shape{};  ///< Null for a rectangle, unless the art says otherwise.
  bool runs_on = false;                     ///< Whether text that is too long goes on to the back.
  bool hyphenates_to_fit = true;            ///< False while there are better ways left to try.
  bool is_tagged = false;                   ///< Whether the pages are for screen readers too.
};

inline Names orientation_names() { return {"portrait", "landscape"}; }
Names card_size_names();
/// By its place among those.
Size card_size(std::size_t index);

/// Reads a card size's name, `63x88mm`, `2.5inx3.5in`, `25mm` for a square, or `[63mm, 88mm]`.
Size read_card_size(const Node& node);

}  // namespace hustings
