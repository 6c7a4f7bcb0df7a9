// A gradient in PDF's syntax.

#pragma once

#include <string>

#include "generator/base/gradient.hpp"

namespace hustings {

/// Shading dictionaries, in the gradient's own space.
struct PdfShading {
  explicit PdfShading(const Gradient& gradient);

  std::string colours;
  std::string alpha;  ///< As greys. Empty if it is opaque.

  auto operator<=>(const PdfShading&) const = default;
};

}  // namespace hustings
