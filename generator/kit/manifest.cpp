#include "generator/kit/manifest.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generator/kit/deck_file.hpp"
#include "generator/l10n/language.hpp"

namespace hustings {
namespace {

const Names& piece_keys() {
  static const Names kKeys{"template", "sides", "poster", "booklet",     "deck",
                           "sheet",    "back",  "size",   "orientation", "box"};
  return kKeys;
}

Reference reference(const Node* node) {
  return node == nullptr ? Reference() : Reference{node->as_text(), node->where};
}

bool is_set(const Fields& fields, const char* key) {
  return fields.find(key) != nullptr && fields[key].as_bool();
}

void refuse_keys(const Fields& fields, const Names& keys, const std::string& reason) {
  for (const std::string& key : keys) {
    if (fields.find(key) != nullptr) fail(fields[key].key_where, fmt::format("'{}' {}", key, reason));
  }
}

Piece read_pages(const Fields& fields) {
  if (const Node* back = fields.find("back"))
    fail(back->where, "only a deck has a 'back'", "for pages, use 'sides: 2'");
  refuse_keys(fields, {"sheet", "size", "orientation", "box"}, "applies only to a deck");
  Piece piece{.front = reference(&fields["template"])};
  piece.two_sided = fields.find("sides") != nullptr && fields["sides"].as_int(1, 2) == 2;
  if (is_set(fields, "poster")) piece.form = Piece::Form::poster;
  if (!is_set(fields, "booklet")) return piece;
  refuse_keys(fields, {"poster", "sides"}, "does not apply to a booklet");
  return {.form = Piece::Form::booklet, .front = piece.front, .two_sided = true};
}

/// The list is offered to templates under the name of its sheet or file.
Piece read_deck_in_file(const Node& file, const Node* tab, Kit& kit, Diagnostics& diagnostics) {
  const std::filesystem::path path = kit.folder.require(file.text, file.where);
  const std::string name = tab == nullptr ? path.stem().string() : tab->as_text();
  const DeckFile deck = read_deck_file(path, tab, name, kit.catalogue, diagnostics);
  const Value* known = find_field(kit.values, "decks");
  Record decks = known == nullptr ? Record() : *known->as<Record>();
  if (find_field(decks, name) != nullptr)
    fail(file.where, fmt::format("two decks are named '{}'", name),
         "to print one again, write 'deck: decks." + name + "'");
  decks.emplace_back(name, deck.cards);
  set_field(kit.values, "decks", std::move(decks));
  Piece piece = default_piece(deck, "decks." + name);
  piece.front.where = piece.back.where = file.where;
  return piece;
}

Piece read_piece(const Fields& fields, Kit& kit, Diagnostics& diagnostics) {
  const Node* deck = fields.find("deck");
  if (deck == nullptr) return read_pages(fields);
  refuse_keys(fields, {"poster", "sides", "booklet"}, "does not apply to a deck");
  Piece piece{.form = Piece::Form::cards, .deck = reference(deck)};
  if (is_deck_file(deck->text)) {
    piece = read_deck_in_file(*deck, fields.find("sheet"), kit, diagnostics);
  } else {
    refuse_keys(fields, {"sheet"}, "applies only to an .xlsx file");
  }
  if (piece.front.name.empty() || fields.find("template") != nullptr)
    piece.front = reference(&fields["template"]);
  if (const Node* back = fields.find("back"))
    piece.back = back->as_text() == "none" ? Reference() : reference(back);
  piece.two_sided = !piece.back.name.empty();
  if (const Node* size = fields.find("size")) piece.format.size = read_card_size(*size);
  if (const Node* way = fields.find("orientation"))
    piece.format.landscape = way->as_choice({"portrait", "landscape"}, "orientation") == 1;
  piece.boxed = fields.find("box") == nullptr || fields["box"].as_bool();
  return piece;
}

/// Numbers, and lists and maps of them.
Value read_numbers(const Node& node) {
  if (!node.is_list() && !node.is_map()) return node.as_number();
  List list;
  Record record;
  for (const Node& item : node.items) record.emplace_back(item.key, list.emplace_back(read_numbers(item)));
  return node.is_list() ? Value(list) : Value(record);
}

std::vector<Piece> read_pieces(const Fields& fields, Kit& kit, Diagnostics& diagnostics) {
  const Node* several = fields.find("pieces");
  if (several == nullptr) return {read_piece(fields, kit, diagnostics)};
  refuse_keys(fields, piece_keys(), "belongs in one of the pieces");
  if (several->as_list().empty()) fail(several->where, "a part needs at least one piece");
  std::vector<Piece> pieces;
  pieces.reserve(several->items.size());
  for (const Node& piece : several->items)
    pieces.push_back(read_piece(Fields(piece, piece_keys(), diagnostics), kit, diagnostics));
  return pieces;
}

Part read_part(const Node& node, Kit& kit, Diagnostics& diagnostics) {
  Catalogue& catalogue = kit.catalogue;
  Names keys{"title", "note", "stock", "pieces", "contents", "optional"};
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
            read_pieces(fields, kit, diagnostics),
            {},
            is_set(fields, "optional")};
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
        diagnostics.error(where, fmt::format("unknown part '{}'", name), suggest(name, kit.usual_parts()));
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
  const Fields fields(file, {"format", "title", "language", "currency", "fonts", "numbers", "parts"},
                      diagnostics);
  diagnostics.attempt([&] { kit.title = kit.catalogue.add("kit.title", fields["title"]); });
  if (const Node* language = fields.find("language"))
    diagnostics.attempt([&] { kit.language = read_language(*language); });
  if (const Node* currency = fields.find("currency"))
    diagnostics.attempt([&] { kit.currency = read_currency(*currency); });
  if (const Node* fonts = fields.find("fonts")) diagnostics.attempt([&] { read_fonts(*fonts, kit.fonts); });
  if (const Node* numbers = fields.find("numbers"))
    diagnostics.attempt([&] { kit.values.emplace_back("numbers", read_numbers(*numbers)); });
  const Node& parts = fields["parts"];
  if (parts.as_map().empty()) fail(parts.where, "a kit needs at least one part");
  for (const Node& part : parts.items) {
    diagnostics.attempt([&] { kit.parts.push_back(read_part(part, kit, diagnostics)); });
  }
  require_contents(kit, parts, diagnostics);
}

}  // namespace hustings
