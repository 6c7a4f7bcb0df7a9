// Placing a picture in its box.

#pragma once

#include "generator/layout/arranger.hpp"

namespace hustings {

Frame arrange_image(const Box& box, const Room& room, Diagnostics& diagnostics);

/// With the style's `tint`, if it has one.
Image painted_as(const TextStyle& style, Image image);

}  // namespace hustings
