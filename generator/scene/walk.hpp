// Going through the items of a frame.

#pragma once

#include <functional>

#include "generator/scene/frame.hpp"

namespace hustings {

/// The box round all that an item can mark.
Rect bounds_of(const Item& item);
Rect bounds_of_items(const Frame& frame);

/// Calls `visit` for each item at any depth, a group before what it holds, with the map from its space to
/// `frame`'s.
void walk(const Frame& frame, const std::function<void(const Item&, const Transform&)>& visit,
          const Transform& outer = {});

/// Likewise for one kind of item.
void for_each_text_run(const Frame& frame,
                       const std::function<void(const TextRun&, const Transform&)>& visit);
void for_each_image(const Frame& frame, const std::function<void(const Image&, const Transform&)>& visit);

/// Those at any depth that are not groups.
std::size_t count_items(const Frame& frame);

}  // namespace hustings
