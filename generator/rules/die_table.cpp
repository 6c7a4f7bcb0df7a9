#include "generator/rules/die_table.hpp"

#include <fmt/format.h>

#include "engine/core/small_set.hpp"

namespace hustings {
namespace {

/// The faces of a row such as `4` or `1-3`.
std::pair<int, int> faces_of(const Node& row) {
  Node first = row.key_node();
  Node last = first;
  if (const std::size_t dash = row.key.find('-', 1); dash != std::string::npos) {
    first.text = row.key.substr(0, dash);
    last.text = row.key.substr(dash + 1);
  }
  const int low = first.as_int(1, Die::kSides);
  return {low, last.as_int(low, Die::kSides)};
}

}  // namespace

std::array<std::uint8_t, Die::kSides> read_faces(const Node& map, const std::string& gap_hint) {
  std::array<std::uint8_t, Die::kSides> rows{};
  SmallSet<int> covered;
  for (const Node& row : map.as_map()) {
    const auto [low, high] = faces_of(row);
    for (int face = low; face <= high; ++face) {
      if (covered.has(face)) fail(row.key_where, fmt::format("two rows have the face {}", face));
      covered.add(face);
      rows.at(static_cast<std::size_t>(face - 1)) = static_cast<std::uint8_t>(&row - map.items.data());
    }
  }
  for (int face = 1; face <= Die::kSides; ++face) {
    if (!covered.has(face)) fail(map.key_where, fmt::format("no row has the face {}", face), gap_hint);
  }
  return rows;
}

}  // namespace hustings
