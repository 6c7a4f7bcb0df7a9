// How a draft shows its faults.

#pragma once

#include "generator/scene/frame.hpp"

namespace hustings {

/// Adds a red line just inside a frame's edge.
void outline_in_red(Frame& frame, Length width);
/// With all its words in red.
Frame in_red(Frame frame);
/// A page with a red border, and nothing past its edges.
FramePtr marked_as_faulty(const FramePtr& page);

}  // namespace hustings
