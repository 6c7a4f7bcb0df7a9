#include "generator/kit/deck_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "generator/input/picture.hpp"
#include "generator/input/spreadsheet.hpp"
#include "generator/input/yaml.hpp"

namespace hustings {
namespace {

constexpr std::size_t kMostColumns = 200;
constexpr const char* kFront = "deck/card";
constexpr const char* kBack = "deck/back";

/// What the default template reads, each with the other names that it goes by.
const std::vector<Names>& known_columns() {
  static const std::vector<Names> kColumns{{"title", "name"},
                                           {"text"},
                                           {"flavour", "flavor"},
                                           {"type"},
                                           {"cost"},
                                           {"art"},
                                           {"fit"},
                                           {"colour", "color"},
                                           {"back"},
                                           {"id"},
                                           {"qty", "quantity", "count", "copies"}};
  return kColumns;
}

/// A YAML list of maps, as the rows of a spreadsheet.
Spreadsheet read_yaml_deck(const std::filesystem::path& file) {
  const Node list = parse_yaml(read_source(file));
  Spreadsheet sheet;
  for (Node row : list.as_list()) {
    static_cast<void>(row.as_map());
    for (Node& cell : row.items) {
      static_cast<void>(cell.as_text());
      cell.key = column_name(cell.key_node());
      if (row.find(cell.key) != &cell) fail(cell.key_where, fmt::format("'{}' is given twice", cell.key));
      if (std::ranges::count(sheet.columns, cell.key, &Node::text) == 0)
        sheet.columns.push_back(cell.key_node());
    }
    std::erase_if(row.items, [](const Node& cell) { return cell.text.empty(); });
    sheet.rows.push_back(std::move(row));
  }
  if (sheet.columns.empty()) fail(list.where, "this deck has no cards");
  return sheet;
}

class DeckReader {
 public:
  DeckReader(const Spreadsheet& sheet, std::string deck, Catalogue& catalogue, Diagnostics& diagnostics)
      : deck_(std::move(deck)), catalogue_(catalogue), diagnostics_(diagnostics) {
    if (sheet.columns.size() > kMostColumns)
      fail(sheet.columns.back().where, fmt::format("a deck has at most {} columns", kMostColumns));
    others_ = sheet.columns;
    for (const Names& names : known_columns()) {
      for (const std::string& name : names) {
        const auto column = std::ranges::find(others_, name, &Node::text);
        if (column == others_.end()) continue;
        if (!columns_.emplace(names.front(), name).second) {
          if (names.front() == "title") continue;  // A deck may well have names and titles.
          fail(column->where,
               fmt::format("'{}' and '{}' are the same column", columns_[names.front()], name));
        }
        others_.erase(column);
      }
    }
  }

  const std::vector<Node>& other_columns() const { return others_; }
  bool has_backs() const { return has_backs_; }

  List read(const std::vector<Node>& rows) {
    List cards;
    for (const Node& row : rows) {
      int copies = 0;
      diagnostics_.attempt([&] {
        copies = cell(row, "qty") == nullptr ? 1 : cell(row, "qty")->as_int(0, kMaxDeck);
        if (copies > 0) cards.insert(cards.end(), static_cast<std::size_t>(copies), read_card(row));
        // A card that is switched off keeps its id from the next one of its title.
        if (copies == 0 && cell(row, "id") == nullptr && cell(row, "title") != nullptr) id_of(row);
      });
      if (cards.size() > kMaxDeck)
        fail(row.where, fmt::format("the deck is past the limit of {} cards", kMaxDeck));
    }
    return cards;
  }

 private:
  const Node* cell(const Node& row, const std::string& column) const {
    const auto known = columns_.find(column);
    return known == columns_.end() ? nullptr : row.find(known->second);
  }

  /// With no `id` column a card goes by its title, and by a count if others have that title too.
  std::string id_of(const Node& row) {
    const Node* given = cell(row, "id");
    const std::string& name = (given == nullptr ? cell(row, "title") : given)->text;
    int& uses = ids_[name];
    if (++uses == 1) return name;
    if (given != nullptr) fail(given->where, fmt::format("two cards have the id '{}'", name));
    for (;; ++uses) {
      if (std::string id = fmt::format("{} ({})", name, uses); ids_.emplace(id, 1).second) return id;
    }
  }

  Value read_card(const Node& row) {
    if (cell(row, "title") == nullptr) fail(row.where, "this card has no title");
    const std::string id = id_of(row);
    const auto words = [&](const Node* given, const std::string& field) {
      return given == nullptr ? Value()
                              : catalogue_.add_plain(fmt::format("{}.{}.{}", deck_, id, field), *given);
    };
    const auto name = [](const Node* given) {
      return given == nullptr ? Value() : Joined{{given->text}, given->where};
    };
    const Node* back = cell(row, "back");
    const bool back_is_art = back != nullptr && names_a_picture(back->text);
    has_backs_ = has_backs_ || back != nullptr;
    Record card{{"id", id},
                {"number", ++designs_},
                {"art", name(cell(row, "art"))},
                {"fit", name(cell(row, "fit"))},
                {"colour", name(cell(row, "colour"))},
                {"back", words(back_is_art ? nullptr : back, "back")},
                {"back_art", name(back_is_art ? back : nullptr)}};
    for (const char* field : {"title", "text", "flavour", "type", "cost"})
      card.emplace_back(field, words(cell(row, field), field));
    for (const Node& column : others_)
      set_field(card, column.text, words(row.find(column.text), column.text));
    return card;
  }

  std::string deck_;
  Catalogue& catalogue_;
  Diagnostics& diagnostics_;
  std::map<std::string, std::string> columns_;  // From the usual name to this file's.
  std::vector<Node> others_;
  std::map<std::string, int> ids_;
  int designs_ = 0;
  bool has_backs_ = false;
};

}  // namespace

bool is_deck_file(const std::filesystem::path& path) {
  return is_spreadsheet(path) || path.extension() == ".yaml";
}

DeckFile read_deck_file(const std::filesystem::path& file, const Node* tab, const std::string& name,
                        Catalogue& catalogue, Diagnostics& diagnostics) {
  const std::size_t errors_before = diagnostics.errors();
  const bool is_yaml = !is_spreadsheet(file) && tab == nullptr;
  const Spreadsheet sheet =
      is_yaml ? read_yaml_deck(file) : read_spreadsheet(file, known_columns().front(), diagnostics, tab);
  DeckReader reader(sheet, is_glossary_term(name + ".") ? "deck-" + name : name, catalogue, diagnostics);
  List cards = reader.read(sheet.rows);
  const Location& header = sheet.columns.front().where;
  if (cards.empty() && diagnostics.errors() == errors_before) fail(header, "this deck has no cards");
  return {std::move(cards), reader.has_backs(), reader.other_columns(), header};
}

Piece default_piece(const DeckFile& deck, const std::string& name) {
  return {.form = Piece::Form::cards,
          .front = {kFront, {}},
          .two_sided = deck.has_backs,
          .back = {deck.has_backs ? kBack : "", {}},
          .deck = {name, deck.where},
          .other_columns = deck.other_columns};
}

}  // namespace hustings
