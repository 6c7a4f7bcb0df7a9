#pragma once

#include <string>

#include "generator/input/diagnostic.hpp"

namespace hustings {

/// An SVG drawing that needs no other file.
struct Picture {
  Location where;
  std::string svg;
  double aspect = 1;      ///< Width over height.
  bool tintable = false;  ///< Whether it uses `currentColor`, as icons do.
};

/// Checks an SVG file for what the renderer would drop or replace in silence.
Picture parse_picture(const SourcePtr& source, Diagnostics& diagnostics);

}  // namespace hustings
