// Turning a shadow into pixels.

#pragma once

#include "generator/formats/pictures/pixels.hpp"
#include "generator/scene/frame.hpp"

namespace hustings {

struct ShadowBitmap {
  Rect rect;
  Pixels pixels;
};

/// `magnification` is that of the shadow on paper.
ShadowBitmap cast_shadow(const Shadow& shadow, double magnification);

}  // namespace hustings
