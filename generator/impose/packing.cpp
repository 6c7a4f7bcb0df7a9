#include "generator/impose/packing.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "generator/impose/grid.hpp"

namespace hustings {
namespace {

/// Room for scissors, and for a line round each piece.
constexpr Length kLeastGap = 1.0_mm;
/// Keeps those lines within a printer's reach.
constexpr Length kEdgeRoom = 0.4_mm;

/// Rows of pieces. Every second one is moved along by half a pitch if they are staggered.
struct Lattice {
  Length pitch;
  Length row_pitch;
  bool is_staggered;
};

/// The better come first.
std::vector<Lattice> lattices_for(const CutShape& shape, Size cell, Length gap, Length width) {
  const Size spaced{cell.width + gap, cell.height + gap};
  if (shape.is_hex()) {
    const bool meets_at_corners = cell.width > cell.height;
    return {{cell.width, meets_at_corners ? cell.height : cell.height * 0.75, true},
            {cell.width, cell.height, false}};
  }
  std::vector<Lattice> lattices{{spaced.width, spaced.height, false}};
  if (shape.kind != CutShape::Kind::round) return lattices;
  // Discs that are spread to fill the width let the next row sink deeper between them.
  for (auto halves = static_cast<int>(2 * ((width - cell.width) / spaced.width)); halves > 0; --halves) {
    const Length pitch = (width - cell.width) * 2 / halves;
    const double apart = std::min(pitch / 2 / spaced.width, kHexNarrowness);
    lattices.push_back({pitch, spaced.height * std::sqrt(1 - apart * apart), true});
  }
  return lattices;
}

std::vector<Point> corners_in(Size room, Size cell, const Lattice& lattice) {
  std::vector<Point> corners;
  for (int row = 0; lattice.row_pitch * row + cell.height <= room.height + kSlack; ++row) {
    const Length start = lattice.is_staggered && row % 2 == 1 ? lattice.pitch / 2 : Length();
    for (int column = 0; start + lattice.pitch * column + cell.width <= room.width + kSlack; ++column)
      corners.push_back({start + lattice.pitch * column, lattice.row_pitch * row});
  }
  return corners;
}

struct Arrangement {
  std::vector<Point> corners{};
  bool turned = false;
  bool has_straight_cuts = false;

  /// Fewer sheets are best, then straight cuts, and then more on a sheet.
  auto merit(std::size_t pieces) const {
    const std::size_t sheets = corners.empty() ? pieces + 1 : (pieces + corners.size() - 1) / corners.size();
    return std::tuple(-static_cast<std::int64_t>(sheets), has_straight_cuts, corners.size());
  }
};

Arrangement fullest(const CutShape& shape, Size piece, Size room, Length gap, std::size_t pieces) {
  Arrangement best;
  for (const bool turned : {false, true}) {
    for (const bool in_columns : {false, true}) {
      const Size cell = turned != in_columns ? piece.turned() : piece;
      const Size own_room = in_columns ? room.turned() : room;
      for (const Lattice& lattice : lattices_for(shape, cell, gap, own_room.width)) {
        const bool has_straight_cuts = shape.is_hex() && cell.width > cell.height && lattice.is_staggered;
        Arrangement trial{corners_in(own_room, cell, lattice), turned, has_straight_cuts};
        if (trial.merit(pieces) <= best.merit(pieces)) continue;
        for (Point& corner : trial.corners) corner = in_columns ? Point{corner.y, corner.x} : corner;
        best = std::move(trial);
      }
    }
  }
  return best;
}

}  // namespace

std::optional<Packing> Packing::plan(const CutShape& shape, Size piece, Size sheet, bool folded,
                                     std::size_t pieces, Length margin) {
  Size room = Rect{{}, printable(sheet, margin)}.grown(-kEdgeRoom).size;
  if (folded) room.width = room.width / 2 - kGutter;
  Packing packing;
  packing.gap_ = shape.is_hex() ? Length() : kLeastGap;
  Arrangement best = fullest(shape, piece, room, packing.gap_, pieces);
  if (best.corners.empty()) return std::nullopt;
  for (const Length gap : {kLeastGap * 2, kBleed, kBleed * 2}) {
    Arrangement wider = shape.is_hex() ? Arrangement() : fullest(shape, piece, room, gap, pieces);
    if (wider.corners.size() < best.corners.size()) break;
    best = std::move(wider);
    packing.gap_ = gap;
  }

  packing.sheet_ = sheet;
  packing.turned_ = best.turned;
  packing.cell_ = best.turned ? piece.turned() : piece;
  const Size spread = Path::polygon(best.corners).bounds().size;
  const Size whole{spread.width + packing.cell_.width, spread.height + packing.cell_.height};
  Point origin = centred(whole, sheet).origin;
  if (folded) origin.x = sheet.width / 2 - kGutter - whole.width;
  std::ranges::stable_sort(best.corners, {}, &Point::y);
  for (const Point corner : best.corners) packing.corners_.push_back(origin + corner);
  return packing;
}

Transform Packing::slot(std::size_t place, bool back) const {
  Rect trim{corners_[place], cell_};
  if (back) trim.origin.x = sheet_.width - trim.right();
  return onto_slot(trim, turned_, back);
}

}  // namespace hustings
