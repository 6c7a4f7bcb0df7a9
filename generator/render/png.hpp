// A page as a PNG.

#pragma once

#include <string>

#include "generator/scene/frame.hpp"

namespace hustings {

struct PixelSize {
  int across = 0;
  int down = 0;

  /// To the nearest pixel. Throws if that is past the limits of an image.
  static PixelSize of(Size size, double dpi);
};

/// A page stretched over so many pixels, on white, as a PNG that states its resolution.
std::string render_png(const Frame& page, PixelSize pixels);

}  // namespace hustings
