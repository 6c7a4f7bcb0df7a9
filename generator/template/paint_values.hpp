// Reading gradients and shadows.

#pragma once

#include "generator/template/argument.hpp"

namespace hustings {

/// From a colour, `none`, or the keys of a gradient.
void set_fill(Box& box, const Argument& argument);
/// From `true`, `false`, a colour, or the keys of a shadow.
void set_shadow(Box& box, const Argument& argument);

}  // namespace hustings
