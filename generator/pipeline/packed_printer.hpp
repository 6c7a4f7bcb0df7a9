// Sheets of round, hexagonal and other shaped pieces.

#pragma once

#include <map>

#include "generator/impose/packing.hpp"
#include "generator/pipeline/cut_marks.hpp"
#include "generator/pipeline/printout.hpp"

namespace hustings {

class PackedPrinter {
 public:
  PackedPrinter(const PartContext& part_context, std::shared_ptr<const Deck> deck, Packing packing,
                Size sheet, Layout layout, LayoutLog& log);

  std::size_t sheets() const {
    return (deck_->cards().size() + packing_.capacity() - 1) / packing_.capacity();
  }
  Sheet print(std::size_t number, LayoutLog& log) const;

 private:
  using Cards = std::vector<std::shared_ptr<const Deck::Card>>;

  std::size_t cards_on(std::size_t sheet) const;
  void put(const Cards& cards, bool back, Frame& sheet) const;

  std::shared_ptr<const Deck> deck_;
  Packing packing_;
  Size sheet_;
  Length margin_;
  Layout layout_;
  Guides guides_;
  Transform turn_;
  std::map<std::size_t, FramePtr> marks_;  // By the number of pieces.
};

}  // namespace hustings
