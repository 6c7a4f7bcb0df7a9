// A name for how a side looks, so that the page fetches only the pictures that a save has changed.

#pragma once

#include "generator/studio/part_view.hpp"

namespace hustings {

/// It is the same for two sides only if they are drawn alike.
std::string hash_of(const PartView::Side& side, const Revision& revision);

}  // namespace hustings
