// The table of keys that elements and styles take.

#pragma once

#include <span>
#include <string_view>

#include "engine/core/small_set.hpp"
#include "generator/template/box.hpp"

namespace hustings {

class Argument;

using ElementKinds = SmallSet<ElementKind>;

/// The elements that make one box, and so have a size, paint and a text style.
inline constexpr ElementKinds kBoxes{
    ElementKind::text,     ElementKind::image, ElementKind::shape, ElementKind::space, ElementKind::row,
    ElementKind::column,   ElementKind::stack, ElementKind::grid,  ElementKind::table, ElementKind::track,
    ElementKind::hex_grid, ElementKind::flow,  ElementKind::use};

/// A key of an element or style that sets something in a box.
struct Property {
  std::string_view name;
  ElementKinds kinds;
  void (*apply)(Box& box, const Argument& argument);
  std::string_view choices{};  ///< With spaces between them, if its value is one of a few words.
};

std::span<const Property> properties();
const Property* find_property(std::string_view name);

}  // namespace hustings
