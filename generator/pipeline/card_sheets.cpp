// A deck on paper: in a grid for home printing, or one side to a page for a shop.

#include <algorithm>

#include "generator/impose/grid.hpp"
#include "generator/pipeline/printout.hpp"

namespace hustings {
namespace {

/// Where the cuts of one axis lie. With a gap, each card has two of its own.
List cuts_along(Length start, Length whole, int cards, Length gap) {
  const Length pitch = (whole + gap) / cards;
  List cuts;
  for (int card = 0; card < cards; ++card) {
    cuts.emplace_back(start + pitch * card);
    if (gap > Length() || card + 1 == cards) cuts.emplace_back(start + pitch * (card + 1) - gap);
  }
  return cuts;
}

/// The overlay of `--guides`, or null.
FramePtr guides_for(const PartContext& part_context, Size card, LayoutLog& log) {
  if (!part_context.options().guides) return nullptr;
  return part_context.marks("guides", card, {{}, card}, {{"bleed", kBleed}, {"safe", safe_margin(card)}},
                            log);
}

Deck::Side with_guides(Deck::Side side, const FramePtr& guides) {
  if (!guides) return side;
  side.bled =
      std::make_shared<const Frame>(Frame{side.art->size, {Group{{}, side.with_bleed()}, Group{{}, guides}}});
  return side;
}

class GridPrinter {
 public:
  GridPrinter(const PartContext& part_context, std::shared_ptr<const Deck> deck, const CardGrid& grid,
              Size sheet, Layout layout, LayoutLog& log)
      : deck_(std::move(deck)),
        grid_(grid),
        sheet_(sheet),
        layout_(layout),
        guides_(guides_for(part_context, deck_->size(), log)),
        turn_(turn_over(sheet, part_context.options().flip, part_context.options().back_offset)) {
    for (const std::size_t sheet_number : {std::size_t{0}, sheets() - 1}) {
      for (const bool back : {false, true}) {
        const std::size_t cards = cards_on(sheet_number);
        if ((!back || layout != Layout::fronts) && !marks_.contains({cards, back}))
          marks_[{cards, back}] = marks(part_context, cards, back, log);
      }
    }
  }

  std::size_t sheets() const { return (deck_->cards().size() + grid_.capacity() - 1) / grid_.capacity(); }

  Sheet print(std::size_t number, LayoutLog& log) const {
    Frame front{sheet_};
    Frame own_back{sheet_};
    Frame& back = layout_ == Layout::gutter_fold ? front : own_back;
    const std::size_t cards = cards_on(number);
    for (std::size_t place = 0; place < cards; ++place) {
      const auto card = deck_->card(deck_->cards()[number * grid_.capacity() + place], log);
      put(card->front, grid_.slot(place, cards, false), front);
      if (layout_ != Layout::fronts) put(card->back, grid_.slot(place, cards, true), back);
    }
    front.items.emplace_back(Group{{}, marks_.at({cards, false})});
    if (layout_ != Layout::fronts) back.items.emplace_back(Group{{}, marks_.at({cards, true})});
    return {std::make_shared<const Frame>(std::move(front)),
            layout_ == Layout::duplex ? transformed(std::make_shared<const Frame>(std::move(own_back)), turn_)
                                      : nullptr};
  }

 private:
  std::size_t cards_on(std::size_t sheet) const {
    return std::min(grid_.capacity(), deck_->cards().size() - sheet * grid_.capacity());
  }

  FramePtr marks(const PartContext& part_context, std::size_t cards, bool back, LayoutLog& log) const {
    const Rect block = grid_.block(cards, back);
    const int rows = grid_.rows_for(cards);
    return part_context.marks(
        "cards", sheet_, block,
        {{"columns", grid_.columns()},
         {"rows", rows},
         {"back", back},
         {"xs", cuts_along(block.left(), block.size.width, grid_.columns(), grid_.gap())},
         {"ys", cuts_along(block.top(), block.size.height, rows, grid_.gap())},
         {"gap", grid_.gap()},
         {"bleed_x", grid_.outer_bleed().width},
         {"bleed_y", grid_.outer_bleed().height},
         {"fold", layout_ == Layout::gutter_fold ? Value(sheet_.width / 2) : Value()}},
        log);
  }

  /// A card with nothing at its edge needs no clip.
  void put(const Deck::Side& plain, const CardGrid::Slot& slot, Frame& sheet) const {
    const Deck::Side side = with_guides(plain, guides_);
    if (side.bled) {
      sheet.place({sheet_, {Group{slot.transform, side.bled}}}, {}, Path::rectangle(slot.ink));
    } else {
      sheet.items.emplace_back(Group{slot.transform, side.art});
    }
  }

  std::shared_ptr<const Deck> deck_;
  CardGrid grid_;
  Size sheet_;
  Layout layout_;
  FramePtr guides_;
  Transform turn_;
  std::map<std::pair<std::size_t, bool>, FramePtr> marks_;  // By the number of cards, and the side.
};

void print_for_shop(const PartContext& part_context, const std::shared_ptr<const Deck>& deck,
                    Printout& printout, LayoutLog& log) {
  const FramePtr guides = guides_for(part_context, deck->size(), log);
  for (const std::size_t design : deck->cards()) {
    printout.sheets.emplace_back([deck, design, guides](LayoutLog& own) {
      const auto card = deck->card(design, own);
      const auto page = [&](const Deck::Side& side) {
        return std::make_shared<const Frame>(shop_page(with_guides(side, guides)));
      };
      return Sheet{page(card->front), deck->has_backs() ? page(card->back) : nullptr};
    });
  }
}

void print_oversized(const PartContext& part_context, const Piece& piece, const Deck& deck,
                     Printout& printout, LayoutLog& log) {
  const bool with_backs = part_context.options().layout_for(piece) != Layout::fronts;
  if (with_backs)
    log.diagnostics.note(piece.front.where,
                         "these cards are too big for this layout, so each side is printed by itself");
  for (const std::size_t design : deck.cards()) {
    const auto card = deck.card(design, log);
    for (const FramePtr& side :
         with_backs ? std::vector{card->front.art, card->back.art} : std::vector{card->front.art}) {
      for (FramePtr& sheet : fit_to_paper(part_context, side, log)) printout.add({std::move(sheet)});
    }
    require_few_enough(printout.sheets.size(), piece);
  }
}

}  // namespace

Frame shop_page(const Deck::Side& side) {
  return {Rect{{}, side.art->size}.grown(kBleed).size,
          {Group{Transform::move({kBleed, kBleed}), side.with_bleed()}},
          kBleed};
}

void print_cards(const std::shared_ptr<const PartContext>& part_context, const Piece& piece,
                 Printout& printout, LayoutLog& log) {
  const auto deck = std::make_shared<const Deck>(part_context, piece, false, log);
  if (deck->cards().empty()) return;
  const PrintOptions& options = part_context->options();
  const Layout layout = options.layout_for(piece);
  if (layout != Layout::duplex && options.back_offset != Point())
    log.diagnostics.note({}, "--back-offset moves only backs that are printed duplex");
  if (layout == Layout::shop) {
    print_for_shop(*part_context, deck, printout, log);
    return;
  }
  if (layout != options.layout && options.layout == Layout::gutter_fold)
    log.diagnostics.note(piece.deck.where, "this deck has no backs, so there is nothing to fold");
  const Size sheet =
      options.landscape_sheets ? part_context->paper().size.turned() : part_context->paper().size;
  const auto grid = CardGrid::plan(deck->size(), sheet, layout == Layout::gutter_fold, deck->bleeds());
  if (!grid) {
    print_oversized(*part_context, piece, *deck, printout, log);
    return;
  }
  const auto printer = std::make_shared<const GridPrinter>(*part_context, deck, *grid, sheet, layout, log);
  for (std::size_t number = 0; number < printer->sheets(); ++number)
    printout.sheets.emplace_back([printer, number](LayoutLog& own) { return printer->print(number, own); });
  printout.two_sided = printout.two_sided || layout == Layout::duplex;
}

}  // namespace hustings
