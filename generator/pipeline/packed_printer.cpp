#include "generator/pipeline/packed_printer.hpp"

#include <algorithm>

#include "generator/impose/grid.hpp"

namespace hustings {

PackedPrinter::PackedPrinter(const PartContext& part_context, std::shared_ptr<const Deck> deck,
                             Packing packing, Size sheet, Layout layout, LayoutLog& log)
    : deck_(std::move(deck)),
      packing_(std::move(packing)),
      sheet_(sheet),
      margin_(part_context.options().margin),
      layout_(layout),
      guides_(part_context, *deck_, log),
      turn_(turn_over(sheet, part_context.options().flip, part_context.options().back_offset)) {
  // Where there is a gap, the line lies outside the piece, and is cut away.
  const Path line = deck_->outline(false)->grown(packing_.gap() > Length() ? 0.15_pt : Length());
  const auto fold = layout == Layout::gutter_fold ? std::optional(sheet.width / 2) : std::nullopt;
  for (const std::size_t cards : {cards_on(0), cards_on(sheets() - 1)}) {
    if (marks_.contains(cards)) continue;
    std::vector<Path> lines(cards);
    for (std::size_t place = 0; place < cards; ++place)
      lines[place] = line.mapped(packing_.slot(place, false));
    marks_[cards] = cut_lines(part_context, sheet, lines, fold, log);
  }
}

std::size_t PackedPrinter::cards_on(std::size_t sheet) const {
  return std::min(packing_.capacity(), deck_->cards().size() - sheet * packing_.capacity());
}

/// Every bleed goes down first. Then each piece covers its neighbours' bleed, as far as halfway to them.
void PackedPrinter::put(const Cards& cards, bool back, Frame& sheet) const {
  const Path share = deck_->outline(back)->grown(packing_.gap() / 2);
  Frame bleeds{sheet_};
  Frame pieces{sheet_};
  for (std::size_t place = 0; place < cards.size(); ++place) {
    const Deck::Side side = guides_.over(back ? cards[place]->back : cards[place]->front, back);
    const Transform slot = packing_.slot(place, back);
    if (side.bleed && packing_.gap() < kBleed * 2) bleeds.items.emplace_back(Group{slot, side.bleed});
    pieces.items.emplace_back(Group{slot, side.bled, share});
  }
  bleeds.place(std::move(pieces), Point{});
  sheet.place(std::move(bleeds), {}, Path::rectangle(centred(printable(sheet_, margin_), sheet_)));
}

Sheet PackedPrinter::print(std::size_t number, LayoutLog& log) const {
  Cards cards(cards_on(number));
  for (std::size_t place = 0; place < cards.size(); ++place)
    cards[place] = deck_->card(deck_->cards()[number * packing_.capacity() + place], log);
  Frame front{sheet_};
  put(cards, false, front);
  if (layout_ == Layout::gutter_fold) put(cards, true, front);
  front.items.emplace_back(Group{{}, marks_.at(cards.size())});
  Sheet sheet{std::make_shared<const Frame>(std::move(front))};
  if (layout_ == Layout::duplex) {
    Frame back{sheet_};
    put(cards, true, back);
    sheet.back = transformed(std::make_shared<const Frame>(std::move(back)), turn_);
  }
  return sheet;
}

}  // namespace hustings
