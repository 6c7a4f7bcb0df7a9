#include "generator/kit/manifest.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/kit/deck_pieces.hpp"
#include "generator/l10n/language.hpp"

namespace hustings {
namespace {

Names joined(Names first, const Names& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// Those that say how to read a deck's file.
Names file_keys() { return joined({"name"}, deck_option_keys()); }
Names deck_keys() {
  return joined({"size", "orientation", "shape", "overflow", "box", "filter", "sort"}, file_keys());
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
  refuse_keys(fields, deck_keys(), "applies only to a deck");
  Piece piece{.front = reference(&fields["template"])};
  piece.two_sided = fields.find("sides") != nullptr && fields["sides"].as_int(1, 2) == 2;
  if (is_set(fields, "poster")) piece.form = Piece::Form::poster;
  if (!is_set(fields, "booklet")) return piece;
  refuse_keys(fields, {"poster", "sides"}, "does not apply to a booklet");
  return {.form = Piece::Form::booklet, .front = piece.front, .two_sided = true};
}

/// A name with braces in it is worked out for each card.
Reference card_template(const Node& node) {
  Reference name = reference(&node);
  if (node.text.find('{') != std::string::npos) name.choice = compile_value(node);
  return name;
}

/// A deck is named after its sheet or its file. A second part may print a file that has been read already.
std::vector<Piece> read_decks_in_file(const Fields& fields, const DeckOptions& overrides, Kit& kit,
                                      Diagnostics& diagnostics) {
  const Node& file = fields["deck"];
  const std::filesystem::path path = kit.folder.require(file.text, file.where);
  const DeckOptions own = read_deck_options(fields);
  const auto is_given = [&](const std::string& key) { return fields.find(key) != nullptr; };
  for (const auto& known : kit.decks) {
    const bool is_same_file = known->file == path.string() && known->name == path.stem().string();
    if (is_same_file && std::ranges::none_of(file_keys(), is_given))
      return {piece_for(known, kit, file.where)};
  }

  const Node* name = fields.find("name");
  const Node* front = fields.find("template");
  DeckContext context =
      deck_context(kit, (front == nullptr ? usual_front(kit) : front->as_text()) == kDefaultCard);
  context.name_for = [&](const std::optional<std::string>& sheet) {
    return name != nullptr ? name->as_id() : sheet.value_or(path.stem().string());
  };
  const std::size_t known = kit.decks.size();
  std::vector<Piece> pieces;
  for (DeckFile& deck : read_deck_file(kit.folder.files(), path, own.overruled_by(overrides), context,
                                       kit.catalogue, diagnostics))
    pieces.push_back(add_deck(std::move(deck), kit, file.where));
  std::vector<const DeckFile*> added;
  for (std::size_t i = known; i < kit.decks.size(); ++i) added.push_back(kit.decks[i].get());
  require_chosen_columns(own.columns, added);
  return pieces;
}

/// One of the ruleset's lists, or a deck that an earlier part has read.
Piece read_named_deck(const Fields& fields, const Kit& kit) {
  refuse_keys(fields, file_keys(), "applies only to a deck in a file");
  const Node& name = fields["deck"];
  for (const auto& known : kit.decks) {
    if (name.text != "decks." + known->name) continue;
    return {.form = Piece::Form::cards,
            .front = {usual_front(kit), name.where},
            .deck = reference(&name),
            .file = known};
  }
  return {.form = Piece::Form::cards, .deck = reference(&name)};
}

void read_printing_of_deck(const Fields& fields, Piece& piece, Diagnostics& diagnostics) {
  if (piece.front.name.empty() || fields.find("template") != nullptr)
    piece.front = card_template(fields["template"]);
  if (const Node* back = fields.find("back"))
    piece.back = back->as_text() == "none" ? Reference() : card_template(*back);
  piece.two_sided = !piece.back.name.empty();
  if (const Node* size = fields.find("size")) piece.format.size = read_card_size(*size);
  if (const Node* way = fields.find("orientation"))
    piece.format.landscape = way->as_choice(orientation_names(), "orientation") == 1;
  if (const Node* shape = fields.find("shape"))
    piece.format.shape = std::make_shared<const CutShape>(read_cut_shape(*shape, diagnostics));
  if (const Node* overflow = fields.find("overflow"); overflow != nullptr && overflows_to_back(*overflow))
    piece.run_on_to_back();
  piece.boxed = fields.find("box") == nullptr || fields["box"].as_bool();
  piece.selection = read_card_selection(fields);
  if (piece.file) piece.selection.columns_by_role = columns_by_role(piece.file->columns);
}

/// A workbook gives a piece for each sheet that is asked for.
std::vector<Piece> read_piece(const Fields& fields, const DeckOptions& overrides, Kit& kit,
                              Diagnostics& diagnostics) {
  const Node* deck = fields.find("deck");
  if (deck == nullptr) return {read_pages(fields)};
  refuse_keys(fields, {"poster", "sides", "booklet"}, "does not apply to a deck");
  std::vector<Piece> pieces = is_deck_file(deck->as_text())
                                  ? read_decks_in_file(fields, overrides, kit, diagnostics)
                                  : std::vector{read_named_deck(fields, kit)};
  for (Piece& piece : pieces) {
    read_printing_of_deck(fields, piece, diagnostics);
    if (overrides.runs_on && piece.file) piece.run_on_to_back();
  }
  return pieces;
}

/// Numbers, and lists and maps of them.
Value read_numbers(const Node& node) {
  if (!node.is_list() && !node.is_map()) return node.as_number();
  if (node.is_list()) {
    List list;
    for (const Node& item : node.items) list.push_back(read_numbers(item));
    return list;
  }
  Record record;
  for (const Node& item : node.items) record.emplace_back(item.key, read_numbers(item));
  return record;
}

std::vector<Piece> read_pieces(const Fields& fields, const DeckOptions& overrides, Kit& kit,
                               Diagnostics& diagnostics) {
  const Node* several = fields.find("pieces");
  if (several == nullptr) return read_piece(fields, overrides, kit, diagnostics);
  refuse_keys(fields, piece_keys(), "belongs in one of the pieces");
  if (several->as_list().empty()) fail(several->where, "a part needs at least one piece");
  std::vector<Piece> pieces;
  for (const Node& piece : several->items) {
    const Fields own(piece, piece_keys(), diagnostics);
    std::ranges::move(read_piece(own, overrides, kit, diagnostics), std::back_inserter(pieces));
  }
  return pieces;
}

Part read_part(const Node& node, const DeckOptions& overrides, Kit& kit, Diagnostics& diagnostics) {
  Catalogue& catalogue = kit.catalogue;
  const Fields fields(node, part_keys(), diagnostics);
  const std::string id = node.key_node().as_id();
  const Names stocks = stock_names();
  const Node* note = fields.find("note");
  const Node* stock = fields.find("stock");
  Part part{id,
            catalogue.add("parts." + id + ".title", fields["title"]),
            note == nullptr ? Value() : catalogue.add("parts." + id + ".note", *note),
            stocks[stock == nullptr ? 0 : stock->as_choice(stocks, "stock")],
            read_pieces(fields, overrides, kit, diagnostics),
            {},
            is_set(fields, "optional")};
  if (const Node* contents = fields.find("contents")) {
    for (const Node& name : contents->as_list()) part.contents.push_back(reference(&name));
  }
  const auto is_pages = [](const Piece& piece) { return piece.form == Piece::Form::pages; };
  const bool can_be_tagged = part.contents.empty() && std::ranges::all_of(part.pieces, is_pages);
  const Node* tagged = fields.find("tagged");
  part.is_tagged = tagged == nullptr ? can_be_tagged && part.is_rulebook() : is_set(fields, "tagged");
  if (tagged != nullptr && part.is_tagged && !can_be_tagged)
    fail(tagged->where, "only plain pages can be tagged",
         "this part has cards, a poster, a booklet or contents");
  return part;
}

void require_contents(const Kit& kit, const Node& parts, Diagnostics& diagnostics) {
  for (const Part& part : kit.parts) {
    for (const Reference& content : part.contents) {
      const std::string& name = content.name;
      const Location& where = content.where;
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

Names manifest_keys() {
  return {"format", "title", "language", "currency", "fonts", "numbers", "balance", "parts"};
}
Names part_keys() {
  return joined({"title", "note", "stock", "pieces", "contents", "optional", "tagged"}, piece_keys());
}
Names piece_keys() { return joined({"template", "sides", "poster", "booklet", "deck", "back"}, deck_keys()); }

void read_manifest(const Node& file, const DeckOptions& overrides, Kit& kit, Diagnostics& diagnostics) {
  const Fields fields(file, manifest_keys(), diagnostics);
  diagnostics.attempt([&] { kit.title = kit.catalogue.add("kit.title", fields["title"]); });
  if (const Node* language = fields.find("language"))
    diagnostics.attempt([&] { kit.language = read_language(*language); });
  if (const Node* currency = fields.find("currency"))
    diagnostics.attempt([&] { kit.currency = read_currency(*currency); });
  if (const Node* fonts = fields.find("fonts")) diagnostics.attempt([&] { read_fonts(*fonts, kit.fonts); });
  if (const Node* numbers = fields.find("numbers"))
    diagnostics.attempt([&] { kit.values.emplace_back("numbers", read_numbers(*numbers)); });
  if (const Node* balance = fields.find("balance")) {
    if (!kit.folder.find("rules.yaml"))
      diagnostics.error(balance->key_where, "'balance' applies only to a kit with a rules.yaml");
    kit.balance = *balance;
  }
  if (fields.find("parts") == nullptr && kit.folder.find("rules.yaml")) return;
  const Node& parts = fields["parts"];
  if (parts.as_map().empty()) fail(parts.where, "a kit needs at least one part");
  for (const Node& part : parts.items) {
    diagnostics.attempt([&] { kit.parts.push_back(read_part(part, overrides, kit, diagnostics)); });
  }
  require_contents(kit, parts, diagnostics);
}

}  // namespace hustings
