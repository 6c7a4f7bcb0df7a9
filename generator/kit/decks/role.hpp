// The roles of a deck's columns.

#pragma once

#include <cstdint>
#include <optional>

#include "generator/formats/node.hpp"

namespace hustings {

/// What a column is for.
enum class Role : std::uint8_t {
  title,
  text,
  flavour,
  type,
  cost,
  art,
  fit,
  art_zoom,
  art_pan_x,
  art_pan_y,
  colour,
  back,
  id,
  qty,
  number,  ///< The card's own number, which prints small.
  show,    ///< It prints with its header as a label.
  omit,
};

/// In the order of `Role`.
const Names& role_names();
inline const std::string& name_of(Role role) { return role_names()[static_cast<std::size_t>(role)]; }
/// Throws if it names none.
Role read_role(const Node& name);

/// Whether several columns can have it.
inline bool is_shared(Role role) { return role == Role::text || role == Role::show || role == Role::omit; }

/// Whether it says how the picture lies in its window.
inline bool places_art(Role role) { return role >= Role::fit && role <= Role::art_pan_y; }

/// Whether its cells are no words to translate.
inline bool holds_names(Role role) {
  return role == Role::art || places_art(role) || role == Role::colour || role == Role::id ||
         role == Role::qty;
}

/// The role that a column has by its very name, such as `copies`, under any template.
std::optional<Role> role_of_name(const std::string& column_name);

}  // namespace hustings
