// A box's paint.

#pragma once

#include "generator/scene/frame.hpp"
#include "generator/template/box.hpp"

namespace hustings {

/// Gives `content`, which is as big as `box`, that box's paint, link and bookmark.
Frame decorate(const Box& box, Frame content);

}  // namespace hustings
