#include "generator/pipeline/options.hpp"

#include <algorithm>

namespace hustings {

std::string PrintOptions::file_stem(const Part& part, const Kit& kit) const {
  using Form = Piece::Form;
  std::vector<Piece> pieces = part.pieces;
  for (const Reference& inner : part.contents)
    std::ranges::copy(kit.find_part(inner.name)->pieces, std::back_inserter(pieces));
  const auto any = [&](auto test) { return std::ranges::any_of(pieces, test); };
  const auto is_cards = [](const Piece& piece) { return piece.form == Form::cards; };
  const auto has_own_backs = [&](const Piece& piece) {
    return piece.form == Form::calibration || (is_cards(piece) && layout_for(piece) == Layout::duplex);
  };
  const auto is_on_sheets = [&](const Piece& piece) {
    return piece.form == Form::calibration || (is_cards(piece) && layout != Layout::shop);
  };
  const bool has_deck = any([](const Piece& piece) { return piece.has_deck(); });

  std::string stem = part.id;
  const auto add = [&](bool applies, const std::string& suffix) {
    if (applies) stem += "-" + suffix;
  };
  add(has_deck && card_format.size, size_name);
  if (card_format.shape) add(has_deck, cut_shape_names()[static_cast<std::size_t>(card_format.shape->kind)]);
  add(has_deck && card_format.landscape, "landscape");
  add(layout != Layout::duplex && any([&](const Piece& piece) {
        return is_cards(piece) && (piece.two_sided || layout == Layout::shop);
      }),
      id_of(layout));
  add(backs_first && any([&](const Piece& piece) { return is_cards(piece) && piece.two_sided; }),
      "backs-first");
  add(margin != kPrinterMargin && layout != Layout::shop, "margin");
  add(landscape_sheets && any(is_on_sheets), "landscape-sheets");
  add(flip == Flip::short_edge &&
          (!part.contents.empty() || any(has_own_backs) ||
           any([](const Piece& piece) { return piece.two_sided && !piece.has_deck(); })),
      "short-edge");
  add(back_offset != Point() && any(has_own_backs), "offset");
  add(low_ink, "low-ink");
  add(guides && any(is_cards), "guides");
  add(!cards.empty() && any([&](const Piece& piece) { return is_cards(piece) || piece.form == Form::proof; }),
      "selection");
  add(draft, "draft");
  return stem;
}

}  // namespace hustings
