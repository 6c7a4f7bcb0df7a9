// What laying out a box needs besides the box.

#pragma once

#include "generator/template/argument.hpp"

namespace hustings {

class Fonts;

struct LayoutResources : TemplateResources {
  Fonts& fonts;  ///< No other thread has them meanwhile.
};

}  // namespace hustings
