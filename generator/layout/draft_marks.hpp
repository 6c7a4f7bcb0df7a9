#pragma once

#include "generator/layout/frame.hpp"

namespace hustings {

// How a draft shows its faults.

/// Adds a red line just inside a frame's edge.
void outline_in_red(Frame& frame, Length width);
/// With all its words in red.
Frame in_red(Frame frame);
/// A page with a red border, and nothing past its edges.
FramePtr marked_as_faulty(const FramePtr& page);

}  // namespace hustings
