// Checking an SVG file, and finding its shape.

#pragma once

#include "generator/formats/pictures/picture.hpp"

namespace hustings {

/// Checks it for what the renderer would drop or replace in silence. With a `part`, it is only the element
/// that has that id, or the layer that has that label, and `asked_at` is blamed if there is none.
Picture parse_svg(const SourcePtr& file, Diagnostics& diagnostics, const std::string& part = {},
                  const Location& asked_at = {});

}  // namespace hustings
