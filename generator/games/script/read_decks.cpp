// A kit's decks as a script gets them. They pass through the form that a recorded game carries.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "generator/expression/cell_number.hpp"
#include "generator/games/script/data.hpp"
#include "generator/kit/decks/header_words.hpp"
#include "generator/l10n/wording.hpp"

namespace hustings::script {
namespace {

constexpr const char* kCarried = "decks";

Node scalar(std::string text, std::string key, bool quoted) {
  return {.kind = Node::Kind::scalar, .text = std::move(text), .quoted = quoted, .key = std::move(key)};
}

/// One record for each row, with its number of copies.
std::vector<std::pair<const Record*, int>> rows_of(const DeckFile& deck) {
  std::vector<std::pair<const Record*, int>> rows;
  for (const Value& card : deck.cards) {
    if (rows.empty() || rows.back().first != card.as<Record>()) rows.emplace_back(card.as<Record>(), 0);
    ++rows.back().second;
  }
  return rows;
}

/// Nothing, for a blank.
std::optional<Node> cell_of(const Value& field, const std::string& column, Diagnostics& diagnostics) {
  std::optional<Node> cell;
  Diagnostics faults;
  faults.attempt([&] {
    const Value& value = field.settled();
    if (value.is_none()) return;
    const std::optional<double> number = column == "id" ? std::nullopt : number_in(value, {});
    const bool is_number = number && std::abs(*number) <= kLargestExact;
    cell = is_number ? scalar(fmt::format("{}", *number), column, false)
                     : scalar(value.as_name({}), column, true);
    cell->where = origin_of(value);
  });
  for (const Diagnostic& fault : faults.all())
    diagnostics.warn(fault.where, fault.message + ", so the script finds it blank", fault.hint);
  return cell;
}

/// The text FALSE would be true in Lua. So a column that has TRUE or FALSE is one of flags, if all else in it
/// is too.
void read_flags(std::vector<Node>& rows, const std::string& column, Diagnostics& diagnostics) {
  std::vector<Node*> cells;
  for (Node& row : rows) {
    const auto cell = std::ranges::find(row.items.back().items, column, &Node::key);
    if (cell != row.items.back().items.end()) cells.push_back(&*cell);
  }
  const auto flags = std::ranges::count_if(cells, [](const Node* cell) {
    return lower_case(cell->text) == "true" || lower_case(cell->text) == "false";
  });
  if (column == "id" || flags == 0) return;
  const auto odd = std::ranges::find_if(cells, [](const Node* cell) { return !truth_of(cell->text); });
  if (odd != cells.end()) {
    if (2 * flags >= std::ssize(cells))
      diagnostics.warn(
          (*odd)->where,
          fmt::format("'{}' is no flag, so the script gets all of '{}' as text, and 'FALSE' is true there",
                      (*odd)->text, column),
          "write TRUE or FALSE");
    return;
  }
  for (Node* cell : cells) *cell = scalar(*truth_of(cell->text) ? "true" : "false", column, false);
}

Node as_carried(const DeckFile& deck, Diagnostics& diagnostics) {
  Names columns;
  const auto add_column = [&](const std::string& name) {
    if (std::ranges::count(columns, name) == 0) columns.push_back(name);
  };
  Node rows{.kind = Node::Kind::list, .key = "rows"};
  for (const auto& [record, copies] : rows_of(deck)) {
    Node cells{.kind = Node::Kind::map, .key = "cells"};
    for (const auto& [name, field] : *record) {
      const std::optional<Node> cell = cell_of(field, name, diagnostics);
      if (cell) cells.items.push_back(*cell);
      // A card has a field for every role, and the script should be told of one that the deck lacks.
      if (cell || std::ranges::count(deck.columns, name, &Column::name) > 0) add_column(name);
    }
    rows.items.push_back(
        {.kind = Node::Kind::map, .items = {scalar(std::to_string(copies), "copies", false), cells}});
  }
  Node names{.kind = Node::Kind::list, .key = "columns"};
  for (const std::string& column : columns) {
    read_flags(rows.items, column, diagnostics);
    names.items.push_back(scalar(column, {}, false));
  }
  return {.kind = Node::Kind::map, .items = {names, rows}, .key = deck.name};
}

Deck read_deck(const Node& carried, Diagnostics& diagnostics) {
  const Fields fields(carried, {"columns", "rows"}, diagnostics);
  Deck deck{carried.key};
  for (const Node& column : fields["columns"].as_list()) deck.columns.push_back(column.as_text());
  int total = 0;
  for (const Node& row : fields["rows"].as_list()) {
    const Fields own(row, {"copies", "cells"}, diagnostics);
    const Fields cells(own["cells"], deck.columns, diagnostics, "column");
    Card& card =
        deck.cards.emplace_back(Card{cells["id"].as_text(), own["copies"].as_int(1, kMaxDeck - total)});
    total += card.copies;
    for (const std::string& column : deck.columns) {
      const Node* cell = cells.find(column);
      if (cell != nullptr) static_cast<void>(cell->as_text());
      card.cells.push_back(cell == nullptr ? Datum() : datum_of(*cell));
    }
  }
  return deck;
}

}  // namespace

std::vector<Deck> read_decks(const GameFiles& files) {
  Node carried{.kind = Node::Kind::map};
  if (files.keep) {
    for (const auto& deck : files.decks) carried.items.push_back(as_carried(*deck, files.diagnostics));
    if (!carried.items.empty()) files.keep(kCarried, carried);
  } else {
    carried = files.find(kCarried).value_or(carried);
  }
  std::vector<Deck> decks;
  for (const Node& deck : carried.as_map()) decks.push_back(read_deck(deck, files.diagnostics));
  return decks;
}

}  // namespace hustings::script
