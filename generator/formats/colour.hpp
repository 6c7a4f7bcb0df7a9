// Colours from their names and hex codes.

#pragma once

#include <optional>
#include <string>

#include "generator/base/geometry.hpp"

namespace hustings {

/// `#rrggbb`, `rrggbb`, `#rgb`, or one of the colour names of CSS in any case.
std::optional<Colour> parse_colour(const std::string& text);

}  // namespace hustings
