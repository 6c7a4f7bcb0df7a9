#include "generator/impose/grid.hpp"

#include <algorithm>
#include <cstdlib>

namespace hustings {

CardGrid::CardGrid(Size card, Size sheet, bool folded, bool bleed, bool turned, Length margin)
    : sheet_(sheet), cell_(turned ? card.turned() : card), turned_(turned), bleeds_(bleed) {
  Size room = printable(sheet, margin);
  if (folded) room.width = room.width / 2 - kGutter;
  columns_ = static_cast<int>((room.width + kSlack) / cell_.width);
  rows_ = static_cast<int>((room.height + kSlack) / cell_.height);
  const Size bled{(cell_.width + kBleed * 2) * columns_, (cell_.height + kBleed * 2) * rows_};
  if (bleed && bled.fits_in(room)) gap_ = kBleed * 2;
  const Size whole{(cell_.width + gap_) * columns_ - gap_, (cell_.height + gap_) * rows_ - gap_};
  origin_ = centred(whole, sheet).origin;
  if (folded) origin_.x = sheet.width / 2 - kGutter - whole.width;
  if (bleed) {
    outer_bleed_ = {std::clamp(origin_.x - margin, Length(), kBleed),
                    std::clamp(origin_.y - margin, Length(), kBleed)};
  }
}

std::optional<CardGrid> CardGrid::plan(Size card, Size sheet, bool folded, bool bleed, Length margin) {
  const CardGrid upright(card, sheet, folded, bleed, false, margin);
  const CardGrid turned(card, sheet, folded, bleed, true, margin);
  const CardGrid& best = turned.capacity() > upright.capacity() ? turned : upright;
  return best.capacity() == 0 ? std::nullopt : std::optional(best);
}

Rect CardGrid::on_side(const Rect& rect, bool back) const {
  return back ? Rect{{sheet_.width - rect.right(), rect.top()}, rect.size} : rect;
}

CardGrid::Slot CardGrid::slot(std::size_t place, std::size_t cards, bool back) const {
  const auto [row, column] = std::div(static_cast<int>(place), columns_);
  const Rect front{origin_ + Point{(cell_.width + gap_) * column, (cell_.height + gap_) * row}, cell_};
  const Length left = column == 0 ? outer_bleed_.width : gap_ / 2;
  const Length into_empty_slot = bleeds_ ? kBleed : Length();
  const Length inner_right = place + 1 == cards ? into_empty_slot : gap_ / 2;
  const Length right = column + 1 == columns_ ? outer_bleed_.width : inner_right;
  const Length top = row == 0 ? outer_bleed_.height : gap_ / 2;
  const Length inner_bottom =
      place + static_cast<std::size_t>(columns_) >= cards ? into_empty_slot : gap_ / 2;
  const Length bottom = row + 1 == rows_ ? outer_bleed_.height : inner_bottom;
  const Rect ink{front.origin - Point{left, top}, {cell_.width + left + right, cell_.height + top + bottom}};
  const Rect trim = on_side(front, back);
  return {trim, on_side(ink, back), onto_slot(trim, turned_, back)};
}

Transform onto_slot(const Rect& trim, bool turned, bool back) {
  if (!turned) return Transform::move(trim.origin);
  return back ? Transform{0, -1, 1, 0, {trim.left(), trim.bottom()}}
              : Transform{0, 1, -1, 0, {trim.right(), trim.top()}};
}

Rect CardGrid::block(std::size_t cards, bool back) const {
  return on_side(
      {origin_, {(cell_.width + gap_) * columns_ - gap_, (cell_.height + gap_) * rows_for(cards) - gap_}},
      back);
}

Transform turn_over(Size sheet, Flip flip, Point offset) {
  const bool like_a_book = (flip == Flip::long_edge) == (sheet.width <= sheet.height);
  return (like_a_book ? Transform() : half_turn(sheet)) * Transform::move(offset);
}

std::vector<std::pair<std::size_t, std::size_t>> plan_booklet(std::size_t pages) {
  const std::size_t padded = (pages + 3) / 4 * 4;
  std::vector<std::pair<std::size_t, std::size_t>> sides(padded / 2);
  for (std::size_t side = 0; side < sides.size(); ++side) {
    sides[side] = {side, padded - 1 - side};
    if (side % 2 == 0) std::swap(sides[side].first, sides[side].second);
  }
  return sides;
}

}  // namespace hustings
