// Making any page cheap to print.

#pragma once

#include "generator/scene/frame.hpp"

namespace hustings {

/// A page that takes little ink, from any template. Fills become faint tints and strong ones gain an outline,
/// what was pale for a dark ground turns dark, and large pictures fade. Rules, dots and icons stay.
/// Shadows and the outlines of text go.
FramePtr with_low_ink(const Frame& page);

}  // namespace hustings
