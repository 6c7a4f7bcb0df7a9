// Reading a table that has a row for each face of a die.

#pragma once

#include <array>
#include <cstdint>

#include "engine/core/die.hpp"
#include "generator/formats/node.hpp"

namespace hustings {

/// Reads the keys of a map such as `{1-3: ..., 4-6: ...}`, which must hold each face once.
/// Returns the place of each face's entry. `gap_hint` is for a face that none has.
std::array<std::uint8_t, Die::kSides> read_faces(const Node& map, const std::string& gap_hint = {});

}  // namespace hustings
