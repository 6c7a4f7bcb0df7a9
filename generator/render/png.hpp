// A page as a PNG.

#pragma once

#include <string>

#include "generator/formats/pictures/pixels.hpp"
#include "generator/scene/frame.hpp"

namespace hustings {

struct PngOptions {
  std::optional<int> max_ppi{};   ///< Of the pictures on it.
  std::optional<Path> outline{};  ///< All outside it is clear.
  bool is_for_screen = false;     ///< See `Painter::place_glyphs_exactly`.
};

/// A page stretched over so many pixels, on white, as a PNG that states its resolution.
std::string render_png(const Frame& page, PixelSize pixels, const PngOptions& options = {});

}  // namespace hustings
