#include "generator/pipeline/one_piece.hpp"

#include <fmt/format.h>

#include "generator/pipeline/printout.hpp"

namespace hustings {
namespace {

std::vector<FramePtr> sides_of(const Deck& deck, LayoutLog& log) {
  std::vector<FramePtr> sides;
  for (std::size_t design = 0; design < deck.designs().size(); ++design) {
    const std::shared_ptr<const Deck::Card> card = deck.card(design, log);
    sides.push_back(card->front.art);
    if (deck.has_backs()) sides.push_back(card->back.art);
  }
  return sides;
}

}  // namespace

std::vector<FramePtr> lay_out_piece(const Kit& kit, const Workspace& workspace, const PieceRequest& request,
                                    Diagnostics& diagnostics) {
  const Part* whole = kit.find_part(request.part);
  if (whole == nullptr || request.piece >= whole->pieces.size())
    fail_usage(
        fmt::format("'{}' has no part '{}' with a piece {}", kit.name, request.part, request.piece + 1));
  Part part = *whole;
  part.pieces = {whole->pieces[request.piece]};
  const Piece& piece = part.pieces.front();
  const auto language =
      request.language ? request.language : std::make_shared<const Language>(kit.language, kit.currency);

  LayoutLog log;
  std::vector<FramePtr> pages;
  log.diagnostics.attempt([&] {
    const BuildContext context(kit, workspace, {&part}, request.options, Purpose::print, log.diagnostics);
    context.require_fonts(*language);
    require_picks(context, {&part});
    const auto part_context = std::make_shared<const PartContext>(context, part, *language, request.paper);
    const bool is_cards = piece.form == Piece::Form::cards || piece.form == Piece::Form::proof;
    pages =
        is_cards ? sides_of(Deck(part_context, piece, false, log), log) : pages_of(part_context, piece, log);
  });
  diagnostics.add(log.diagnostics);
  log.diagnostics.stop_on_error();
  return pages;
}

}  // namespace hustings
