// Making a bitmap smaller.

#pragma once

#include "generator/formats/pictures/pixels.hpp"

namespace hustings {

/// With the Catmull-Rom filter. The colour of what is clear does not seep into what is not.
Pixels resampled(const Pixels& pixels, PixelSize size);

}  // namespace hustings
