#pragma once

#include <optional>
#include <string>

#include "generator/values/geometry.hpp"

namespace hustings {

/// `#rrggbb`, `rrggbb`, `#rgb`, or one of the colour names of CSS in any case.
std::optional<Colour> parse_colour(const std::string& text);

}  // namespace hustings
