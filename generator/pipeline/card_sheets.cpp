// A deck on paper: in a grid for home printing, or one side to a page for a shop.

#include <algorithm>

#include "generator/impose/grid.hpp"
#include "generator/pipeline/cut_marks.hpp"
#include "generator/pipeline/packed_printer.hpp"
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

class GridPrinter {
 public:
  GridPrinter(const PartContext& part_context, std::shared_ptr<const Deck> deck, const CardGrid& grid,
              Size sheet, Layout layout, LayoutLog& log)
      : deck_(std::move(deck)),
        grid_(grid),
        sheet_(sheet),
        layout_(layout),
        guides_(part_context, *deck_, log),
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
      put(guides_.over(card->front, false), grid_.slot(place, cards, false), front);
      if (layout_ != Layout::fronts)
        put(guides_.over(card->back, true), grid_.slot(place, cards, true), back);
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
    FramePtr straight =
        part_context.marks("cards", sheet_, block,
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
    if (back || deck_->outline(false) == nullptr) return straight;
    std::vector<Path> rounded(cards);
    for (std::size_t place = 0; place < cards; ++place)
      rounded[place] = deck_->outline(false)->line().mapped(grid_.slot(place, cards, false).transform);
    return std::make_shared<const Frame>(
        Frame{sheet_, {Group{{}, straight}, Group{{}, cut_lines(part_context, sheet_, rounded, {}, log)}}});
  }

  /// A card with nothing at its edge needs no clip.
  void put(const Deck::Side& side, const CardGrid::Slot& slot, Frame& sheet) const {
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
  Guides guides_;
  Transform turn_;
  std::map<std::pair<std::size_t, bool>, FramePtr> marks_;  // By the number of cards, and the side.
};

void print_for_shop(const PartContext& part_context, const std::shared_ptr<const Deck>& deck,
                    Printout& printout, LayoutLog& log) {
  const Guides guides(part_context, *deck, log);
  for (const std::size_t design : deck->cards()) {
    printout.sheets.emplace_back(
        [deck, design, guides, backs_first = part_context.options().backs_first](LayoutLog& own) {
          const auto card = deck->card(design, own);
          const auto page = [&](const Deck::Side& side, bool back) {
            return std::make_shared<const Frame>(shop_page(guides.over(side, back)));
          };
          Sheet sheet{page(card->front, false), deck->has_backs() ? page(card->back, true) : nullptr};
          if (backs_first && sheet.back) std::swap(sheet.front, sheet.back);
          return sheet;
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
    for (const Deck::Side& side :
         with_backs ? std::vector{card->front, card->back} : std::vector{card->front}) {
      for (FramePtr& sheet : fit_to_paper(part_context, cut_out(part_context, side, log), log))
        printout.add({std::move(sheet)});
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
  const bool folded = layout == Layout::gutter_fold;
  const auto add_sheets = [&](const auto& printer) {
    for (std::size_t number = 0; number < printer->sheets(); ++number)
      printout.sheets.emplace_back([printer, number](LayoutLog& own) { return printer->print(number, own); });
  };
  const bool in_grid = deck->shape().is_rectangular();
  if (const auto grid = in_grid ? CardGrid::plan(deck->size(), sheet, folded, deck->bleeds(), options.margin)
                                : std::nullopt) {
    add_sheets(std::make_shared<const GridPrinter>(*part_context, deck, *grid, sheet, layout, log));
  } else if (const auto packing = in_grid ? std::nullopt
                                          : Packing::plan(deck->shape(), deck->size(), sheet, folded,
                                                          deck->cards().size(), options.margin)) {
    add_sheets(std::make_shared<const PackedPrinter>(*part_context, deck, *packing, sheet, layout, log));
  } else {
    print_oversized(*part_context, piece, *deck, printout, log);
    return;
  }
  printout.two_sided = printout.two_sided || layout == Layout::duplex;
}

}  // namespace hustings
