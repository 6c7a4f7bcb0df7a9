#include "generator/kit/manifest.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generator/l10n/language.hpp"

namespace hustings {
namespace {

const Names& piece_keys() {
  static const Names kKeys{"template", "back", "deck", "poster", "sides"};
  return kKeys;
}

Reference reference(const Node* node) {
  return node == nullptr ? Reference() : Reference{node->as_text(), node->where};
}

Piece read_piece(const Fields& fields) {
  Piece piece{reference(&fields["template"]), reference(fields.find("back")), reference(fields.find("deck"))};
  const bool is_deck = !piece.deck.name.empty();
  if (!is_deck && !piece.back.name.empty())
    fail(piece.back.where, "only a deck has a 'back'", "for pages, use 'sides: 2'");
  for (const char* key : {"poster", "sides"}) {
    if (is_deck && fields.find(key) != nullptr)
      fail(fields[key].key_where, fmt::format("'{}' does not apply to a deck", key));
  }
  piece.poster = fields.find("poster") != nullptr && fields["poster"].as_bool();
  piece.two_sided =
      fields.find("sides") == nullptr ? !piece.back.name.empty() : fields["sides"].as_int(1, 2) == 2;
  return piece;
}

std::vector<Piece> read_pieces(const Fields& fields, Diagnostics& diagnostics) {
  const Node* several = fields.find("pieces");
  if (several == nullptr) return {read_piece(fields)};
  for (const std::string& key : piece_keys()) {
    if (fields.find(key) != nullptr)
      fail(fields[key].key_where, fmt::format("'{}' belongs in one of the pieces", key));
  }
  if (several->as_list().empty()) fail(several->where, "a part needs at least one piece");
  std::vector<Piece> pieces;
  pieces.reserve(several->items.size());
  for (const Node& piece : several->items)
    pieces.push_back(read_piece(Fields(piece, piece_keys(), diagnostics)));
  return pieces;
}

Part read_part(const Node& node, Catalogue& catalogue, Diagnostics& diagnostics) {
  Names keys{"title", "note", "stock", "pieces", "contents"};
  keys.insert(keys.end(), piece_keys().begin(), piece_keys().end());
  const Fields fields(node, keys, diagnostics);
  const std::string id = node.key_node().as_id();
  const Names stocks{"paper", "card"};
  const Node* note = fields.find("note");
  const Node* stock = fields.find("stock");
  Part part{id,
            catalogue.add("parts." + id + ".title", fields["title"]),
            note == nullptr ? Value() : catalogue.add("parts." + id + ".note", *note),
            stocks[stock == nullptr ? 0 : stock->as_choice(stocks, "stock")],
            read_pieces(fields, diagnostics),
            {}};
  if (const Node* contents = fields.find("contents")) {
    for (const Node& name : contents->as_list()) part.contents.push_back(reference(&name));
  }
  return part;
}

void require_contents(const Kit& kit, const Node& parts, Diagnostics& diagnostics) {
  for (const Part& part : kit.parts) {
    for (const auto& [name, where] : part.contents) {
      const Part* inner = kit.find_part(name);
      if (parts.find(name) == nullptr)
        diagnostics.error(where, fmt::format("unknown part '{}'", name), suggest(name, kit.part_ids()));
      if (inner != nullptr && !inner->contents.empty())
        diagnostics.error(where, fmt::format("'{}' has contents of its own", name));
    }
  }
}

std::string read_language(const Node& node) {
  const auto tag = canonical_tag(node.as_text());
  if (!tag) fail(node.where, fmt::format("'{}' is not a language tag", node.text), "such as en or fr-CA");
  return *tag;
}

void read_fonts(const Node& node, KitFonts& fonts) {
  for (const Node& language : node.as_map()) {
    auto& choices = fonts.by_language[read_language(language.key_node())];
    for (const Node& family : language.as_map()) {
      for (const Node& name : family.as_one_or_more()) {
        static_cast<void>(name.as_text());
        choices[family.key].push_back(name);
      }
    }
  }
}

std::string read_currency(const Node& node) {
  const std::string& code = node.as_text();
  if (code.size() != 3 || !std::ranges::all_of(code, [](char c) { return c >= 'A' && c <= 'Z'; })) {
    fail(node.where, fmt::format("'{}' is not a currency code", code), "three capitals, such as CAD");
  }
  return code;
}

}  // namespace

void read_manifest(const Node& file, Kit& kit, Diagnostics& diagnostics) {
  const Fields fields(file, {"format", "title", "language", "currency", "fonts", "parts"}, diagnostics);
  diagnostics.attempt([&] { kit.title = kit.catalogue.add("kit.title", fields["title"]); });
  if (const Node* language = fields.find("language"))
    diagnostics.attempt([&] { kit.language = read_language(*language); });
  if (const Node* currency = fields.find("currency"))
    diagnostics.attempt([&] { kit.currency = read_currency(*currency); });
  if (const Node* fonts = fields.find("fonts")) diagnostics.attempt([&] { read_fonts(*fonts, kit.fonts); });
  const Node& parts = fields["parts"];
  if (parts.as_map().empty()) fail(parts.where, "a kit needs at least one part");
  for (const Node& part : parts.items) {
    diagnostics.attempt([&] { kit.parts.push_back(read_part(part, kit.catalogue, diagnostics)); });
  }
  require_contents(kit, parts, diagnostics);
}

}  // namespace hustings
