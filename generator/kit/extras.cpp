#include "generator/kit/extras.hpp"

namespace hustings {

namespace {

using Form = Piece::Form;

Piece in_form(Piece piece, Form form) {
  piece.form = form;
  return piece;
}

}  // namespace

void add_extra_parts(Kit& kit) {
  std::vector<Piece> booklet;
  std::vector<Piece> large_print;
  std::vector<Piece> boxes;
  std::vector<Piece> proofs;
  for (const Part& part : kit.parts) {
    for (Piece piece : part.pieces) {
      if (piece.form == Form::pages && part.is_rulebook())
        large_print.push_back(in_form(piece, Form::large_print));
      if (piece.form == Form::pages && part.is_rulebook() && booklet.empty()) {
        piece.two_sided = true;
        piece.title = part.title;
        booklet.push_back(in_form(piece, Form::booklet));
      }
      if (piece.form != Form::cards) continue;
      proofs.push_back(in_form(piece, Form::proof));
      piece.box = {"tuck-box", piece.deck.where};
      piece.title = part.title;
      if (piece.boxed && !part.optional) boxes.push_back(in_form(piece, Form::tuck_box));
    }
  }
  const auto add = [&](const std::string& id, const char* stock, std::vector<Piece> pieces) {
    if (pieces.empty() || kit.find_part(id) != nullptr) return;
    const Value title = id == "booklet" ? pieces.front().title : kit.catalogue.phrase(id + ".title");
    kit.parts.push_back({id, title, {}, stock, std::move(pieces), {}, true, id == "large-print"});
  };
  add("booklet", "paper", booklet);
  add("large-print", "paper", large_print);
  add("tuck-box", "card", boxes);
  add("calibration", "paper",
      {Piece{.form = Form::calibration, .front = {"calibration", {}}, .two_sided = true}});
  add("proof", "paper", proofs);
}

const char* source_of_extra_part(const std::string& id) {
  if (id == "booklet" || id == "large-print") return "a part named 'rules' or 'rulebook'";
  if (id == "tuck-box") return "a deck to box";
  return id == "proof" ? "a deck" : nullptr;
}

}  // namespace hustings
