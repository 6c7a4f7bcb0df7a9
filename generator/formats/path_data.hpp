// Paths from SVG's syntax.

#pragma once

#include <string_view>

#include "generator/base/diagnostic.hpp"
#include "generator/base/geometry.hpp"

namespace hustings {

/// Reads SVG path data whose unit is the millimetre: M, L, H, V, C, S, Q, A and Z, in either case.
Path parse_path_data(std::string_view data, const Location& where);

std::string path_data_of(const Path& path);

}  // namespace hustings
