#include "generator/kit/extras.hpp"

namespace hustings {

void add_extra_parts(Kit& kit) {
  using Form = Piece::Form;
  std::vector<Piece> booklet;
  std::vector<Piece> boxes;
  std::vector<Piece> proofs;
  for (const Part& part : kit.parts) {
    for (Piece piece : part.pieces) {
      if (piece.form == Form::pages && booklet.empty() && (part.id == "rules" || part.id == "rulebook")) {
        piece.two_sided = true;
        piece.title = part.title;
        booklet.emplace_back(piece).form = Form::booklet;
      }
      if (piece.form != Form::cards) continue;
      proofs.emplace_back(piece).form = Form::proof;
      piece.box = {"tuck-box", piece.deck.where};
      piece.title = part.title;
      if (piece.boxed && !part.optional) boxes.emplace_back(piece).form = Form::tuck_box;
    }
  }
  const auto add = [&](const std::string& id, const char* stock, std::vector<Piece> pieces) {
    if (pieces.empty() || kit.find_part(id) != nullptr) return;
    const Value title = id == "booklet" ? pieces.front().title : kit.catalogue.phrase(id + ".title");
    kit.parts.push_back({id, title, {}, stock, std::move(pieces), {}, true});
  };
  add("booklet", "paper", booklet);
  add("tuck-box", "card", boxes);
  add("calibration", "paper",
      {Piece{.form = Form::calibration, .front = {"calibration", {}}, .two_sided = true}});
  add("proof", "paper", proofs);
}

const char* source_of_extra_part(const std::string& id) {
  if (id == "booklet") return "a part named 'rules' or 'rulebook'";
  if (id == "tuck-box") return "a deck to box";
  return id == "proof" ? "a deck" : nullptr;
}

}  // namespace hustings
