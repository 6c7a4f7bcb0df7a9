// Checking an SVG file, and finding its shape.

#pragma once

#include "generator/formats/picture.hpp"

namespace hustings {

/// Checks an SVG file for what the renderer would drop or replace in silence.
Picture parse_svg(const SourcePtr& file, Diagnostics& diagnostics);

}  // namespace hustings
