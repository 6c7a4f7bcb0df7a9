// Outlining text, and bending it along a path.

#pragma once

#include "generator/base/route.hpp"
#include "generator/layout/fonts.hpp"

namespace hustings {

/// With the style's outline behind all its letters, if the style has one.
Frame with_text_outline(Frame text, const TextStyle& style, Fonts& fonts);

/// A line of type, moved by `offset` and then laid along a route, which takes the place of its x axis.
Frame bent(const Frame& line, Point offset, const Route& route);

}  // namespace hustings
