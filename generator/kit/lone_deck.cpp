#include "generator/kit/lone_deck.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "generator/input/spreadsheet.hpp"

namespace hustings {
namespace {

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
                                           {"colour", "color"},
                                           {"back"},
                                           {"id"},
                                           {"qty", "quantity", "count", "copies"}};
  return kColumns;
}

bool names_a_picture(const std::string& text) {
  std::string ending = std::filesystem::path(text).extension().string();
  std::ranges::transform(ending, ending.begin(), [](char c) { return static_cast<char>(c | ' '); });
  return ending == ".svg" || ending == ".png" || ending == ".jpg" || ending == ".jpeg";
}

class DeckReader {
 public:
  DeckReader(const Spreadsheet& sheet, Catalogue& catalogue, Diagnostics& diagnostics)
      : catalogue_(catalogue), diagnostics_(diagnostics) {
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
    const int nth = ++ids_[name];
    if (given != nullptr && nth > 1) fail(given->where, fmt::format("two cards have the id '{}'", name));
    return nth == 1 ? name : fmt::format("{} ({})", name, nth);
  }

  Value read_card(const Node& row) {
    if (cell(row, "title") == nullptr) fail(row.where, "this card has no title");
    const std::string id = id_of(row);
    const auto words = [&](const Node* given, const std::string& field) {
      return given == nullptr ? Value() : catalogue_.add_plain(fmt::format("cards.{}.{}", id, field), *given);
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
                {"colour", name(cell(row, "colour"))},
                {"back", words(back_is_art ? nullptr : back, "back")},
                {"back_art", name(back_is_art ? back : nullptr)}};
    for (const char* field : {"title", "text", "flavour", "type", "cost"})
      card.emplace_back(field, words(cell(row, field), field));
    for (const Node& column : others_)
      set_field(card, column.text, words(row.find(column.text), column.text));
    return card;
  }

  Catalogue& catalogue_;
  Diagnostics& diagnostics_;
  std::map<std::string, std::string> columns_;  // From the usual name to this file's.
  std::vector<Node> others_;
  std::map<std::string, int> ids_;
  int designs_ = 0;
  bool has_backs_ = false;
};

}  // namespace

void read_lone_deck(const std::filesystem::path& file, Kit& kit, Diagnostics& diagnostics) {
  const Spreadsheet sheet = read_spreadsheet(file, known_columns().front(), diagnostics);
  DeckReader reader(sheet, kit.catalogue, diagnostics);
  const List cards = reader.read(sheet.rows);
  const Location& header = sheet.columns.front().where;
  if (cards.empty() && diagnostics.errors() == 0) fail(header, "this deck has no cards");
  if (!reader.other_columns().empty() && kit.folder.list("templates", ".yaml").empty()) {
    Names names;
    for (const Node& column : reader.other_columns()) names.push_back(column.text);
    diagnostics.note(reader.other_columns().front().where,
                     fmt::format("the default card does not show: {}", fmt::join(names, ", ")));
  }
  kit.title = kit.name;
  kit.values = {{"cards", cards}};
  const Piece deck{
      {kFront, {}}, {reader.has_backs() ? kBack : "", {}}, {"cards", header}, false, reader.has_backs()};
  kit.parts.push_back({"cards", kit.catalogue.phrase("deck.title"), {}, "card", {deck}, {}});
}

}  // namespace hustings
