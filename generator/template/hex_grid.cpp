#include "generator/template/hex_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "generator/formats/path_data.hpp"

namespace hustings {
namespace {

/// As in a spreadsheet, where the columns are A to Z, and then AA.
std::string name_for(int column, int row) {
  std::string letters;
  for (; column > 0; column = (column - 1) / 26)
    letters.insert(letters.begin(), static_cast<char>('A' + (column - 1) % 26));
  return letters + std::to_string(row);
}

/// Hexes stand side by side in lines, which are rows if they are pointed and columns if they are flat.
class HexPlacer {
 public:
  explicit HexPlacer(const HexGridDetails& details)
      : details_(details),
        centre_(details.rings.value_or(0)),
        pitch_(details.cell_size + details.gap),
        size_{details.cell_size, details.cell_size / kHexNarrowness},
        // A board of rings has its middle line unshifted.
        shifted_parity_(details.rings ? (centre_ + 1) % 2 : static_cast<int>(!details.shifts_first)) {
    if (details.is_flat) size_ = size_.turned();
    outline_ = path_data_of(Path::hexagon({{}, size_}, details.is_flat));
  }

  HexGrid place() const {
    const int columns = details_.rings ? 2 * centre_ + 1 : details_.cells[0];
    const int rows = details_.rings ? 2 * centre_ + 1 : details_.cells[1];
    HexGrid grid;
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) add(column, row, grid);
    }
    return grid;
  }

 private:
  /// In half cells.
  int reach_of(int place, int line) const {
    return 2 * place + static_cast<int>(line % 2 == shifted_parity_);
  }

  void add(int column, int row, HexGrid& grid) const {
    const int line = details_.is_flat ? column : row;
    const int reach = reach_of(details_.is_flat ? row : column, line);
    const int across = line - centre_;
    const int along = (reach - reach_of(centre_, centre_) - across) / 2;
    const int q = details_.is_flat ? across : along;
    const int r = details_.is_flat ? along : across;
    const int ring = std::max({std::abs(q), std::abs(r), std::abs(q + r)});
    if (details_.rings && ring > centre_) return;

    Point corner{pitch_ * reach / 2, pitch_ * kHexNarrowness * line};
    if (details_.is_flat) std::swap(corner.x, corner.y);
    const Rect box{corner, size_};
    const Point middle = corner + size_.centre();
    const std::string name = name_for(column + 1, row + 1);
    const Record values{
        {"column", column + 1}, {"row", row + 1}, {"name", name},  {"q", q},        {"r", r},
        {"s", -q - r},          {"ring", ring},   {"x", middle.x}, {"y", middle.y}, {"outline", outline_}};
    grid.cells.push_back({box, name, values});
    grid.size = {std::max(grid.size.width, box.right()), std::max(grid.size.height, box.bottom())};
  }

  const HexGridDetails& details_;
  int centre_;
  Length pitch_;
  Size size_;
  int shifted_parity_;
  Value outline_;
};

}  // namespace

HexGrid place_hexes(const HexGridDetails& details, const Location& where) {
  if (details.cell_size <= Length() || details.cells.empty() != details.rings.has_value())
    fail(where, "a hex grid needs 'cell_size', and either 'cells' or 'rings'");
  if (details.rings && details.shifts_first) fail(where, "a hex grid of 'rings' has no 'shift'");
  return HexPlacer(details).place();
}

const HexCell& HexGrid::cell_at(const Argument& place) const {
  const std::vector<Argument> parts = place.items();
  if (parts.empty() || parts.size() > 2) fail(place.where(), "expected a name such as B3, or [column, row]");
  const std::string name =
      parts.size() == 1 ? parts[0].name() : name_for(parts[0].whole(1, 1000), parts[1].whole(1, 1000));
  const auto found =
      std::ranges::find(cells, lower_case(name), [](const HexCell& cell) { return lower_case(cell.name); });
  if (found == cells.end())
    fail(parts[0].origin(), fmt::format("this hex grid has no cell {}", name),
         fmt::format("its cells run from {} to {}", cells.front().name, cells.back().name));
  return *found;
}

}  // namespace hustings
