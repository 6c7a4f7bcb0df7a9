// Putting a part's pieces on sheets.

#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "generator/pipeline/deck.hpp"

namespace hustings {

struct Sheet {
  FramePtr front;
  FramePtr back{};  ///< Null if the back stays blank.
};

/// What one part puts on paper. Sheets of cards are made only when they are called for, on any thread.
struct Printout {
  std::vector<std::function<Sheet(LayoutLog&)>> sheets;
  bool two_sided = false;

  void add(Sheet sheet);
};

/// A part's own pieces.
Printout print_part(const std::shared_ptr<const PartContext>& part_context, LayoutLog& log);

/// The pages of a piece that has no sheets of cards, before they meet the paper.
std::vector<FramePtr> pages_of(const std::shared_ptr<const PartContext>& part_context, const Piece& piece,
                               LayoutLog& log);

// The ways in which a piece goes on paper.

/// One page, as it is if it has the paper's size, or else with crop marks, or in tiles.
std::vector<FramePtr> fit_to_paper(const PartContext& part_context, const FramePtr& page, LayoutLog& log);
void require_few_enough(std::size_t sheets, const Piece& piece);
void print_cards(const std::shared_ptr<const PartContext>& part_context, const Piece& piece,
                 Printout& printout, LayoutLog& log);
void print_proof(const std::shared_ptr<const PartContext>& part_context, const Piece& piece,
                 Printout& printout, LayoutLog& log);

/// A card on a page of its own, with its bleed.
Frame shop_page(const Deck::Side& side);

/// `page` after `transform`, on a sheet of the same size.
FramePtr transformed(FramePtr page, const Transform& transform);

}  // namespace hustings
