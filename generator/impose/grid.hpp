// Where cards and booklet pages go on a sheet.

#pragma once

#include <optional>
#include <vector>

#include "generator/impose/paper.hpp"

namespace hustings {

/// The room left on each side of a fold.
inline constexpr Length kGutter = 0.2_in;

/// Where cards go on a sheet. A back lies where its front is mirrored in the sheet's upright centre line,
/// which holds both for a sheet that is folded there and for one that is turned over like the page of a book.
class CardGrid {
 public:
  /// One side of one card.
  struct Slot {
    Rect trim;
    Rect ink;             ///< With as much bleed as there is room for.
    Transform transform;  ///< From the card's own space.
  };

  /// The cards are turned if more fit so. They lie edge to edge unless they `bleed`, and as many fit with
  /// room for it all round. A `folded` sheet has its fronts on the left half. Nothing if no card fits.
  static std::optional<CardGrid> plan(Size card, Size sheet, bool folded, bool bleed,
                                      Length margin = kPrinterMargin);

  std::size_t capacity() const {
    return static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_);
  }
  int columns() const { return columns_; }
  int rows_for(std::size_t cards) const { return (static_cast<int>(cards) + columns_ - 1) / columns_; }
  Length gap() const { return gap_; }
  /// How far the art may run past the outermost cuts.
  Size outer_bleed() const { return outer_bleed_; }

  /// `place` counts in reading order, among so many `cards` on the sheet.
  Slot slot(std::size_t place, std::size_t cards, bool back) const;
  /// The rows that so many cards take. The grid is centred as if it were full.
  Rect block(std::size_t cards, bool back) const;

 private:
  CardGrid(Size card, Size sheet, bool folded, bool bleed, bool turned, Length margin);
  Rect on_side(const Rect& rect, bool back) const;

  Size sheet_;
  Size cell_;
  bool turned_;
  bool bleeds_;
  int columns_ = 0;
  int rows_ = 0;
  Length gap_;
  Point origin_;
  Size outer_bleed_;
};

/// From a card's own space. The top of a turned front is on the right, so its back's is on the left.
Transform onto_slot(const Rect& trim, bool turned, bool back);

/// What to do to a back that was made for turning like a book's page, so that it is right for `flip`.
/// `offset` moves it as it is read.
Transform turn_over(Size sheet, Flip flip, Point offset = {});

/// The pages, from 0, on the left and right of each side of a booklet's sheets, from the outside in.
/// `pages` is rounded up to a multiple of four.
std::vector<std::pair<std::size_t, std::size_t>> plan_booklet(std::size_t pages);

}  // namespace hustings
