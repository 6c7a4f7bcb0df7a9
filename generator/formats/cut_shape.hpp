// The shapes that pieces are cut to.

#pragma once

#include <string>

#include "generator/base/geometry.hpp"
#include "generator/formats/node.hpp"

namespace hustings {

/// A piece's shape, at any size. Its page is the box round it.
struct CutShape {
  enum class Kind : std::uint8_t { rectangle, rounded, round, hex, flat_hex, path };

  Kind kind = Kind::rectangle;
  Length radius = 3.0_mm;  ///< Of rounded corners.
  Path path{};             ///< With the box round it at the origin.
  Size path_size{};
  Rect path_inner{};
  bool is_mirrored = false;  ///< As a back is.

  bool is_hex() const { return kind == Kind::hex || kind == Kind::flat_hex; }
  /// Whether straight cuts across a sheet come close to it.
  bool is_rectangular() const { return kind <= Kind::rounded; }

  /// The page for a piece that has this room. A path keeps its own size unless the user has chosen the room.
  Size page_in(Size room, bool is_chosen) const;
  /// As `shape` names it. A hex that is wider than it is tall has a flat top.
  const std::string& name_on(Size page) const;
  Path outline_on(Size page) const;
  /// A large upright rectangle inside the outline.
  Rect inner_on(Size page) const;
};

/// Those that need no more than a name.
const Names& cut_shape_names();

/// Reads a name, `{radius: 3mm}` or `{path: "M 0 0 ..."}`.
CutShape read_cut_shape(const Node& node, Diagnostics& diagnostics);

}  // namespace hustings
