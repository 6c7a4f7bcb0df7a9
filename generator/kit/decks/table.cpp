#include "generator/kit/decks/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hustings {
namespace {

constexpr std::size_t kMostColumns = 200;
constexpr std::size_t kMostNamed = 12;

std::string letters_of(std::size_t place) {
  const auto last = static_cast<char>('A' + place % 26);
  return place < 26 ? std::string(1, last) : letters_of(place / 26 - 1) + last;
}

bool is_filled(const Row& row, std::size_t place) { return place < row.size() && !row[place].text.empty(); }

class TableMaker {
 public:
  explicit TableMaker(Spreadsheet sheet)
      : table_{std::move(sheet)}, header_(table_.sheet.header), rows_(table_.sheet.rows) {
    filled_.resize(header_.size());
    for (const Row& row : rows_) {
      if (!table_.sheet.is_delimited) filled_.resize(std::max(filled_.size(), row.size()));
      for (std::size_t place = 0; place < std::min(row.size(), filled_.size()); ++place)
        filled_[place] += is_filled(row, place) ? 1U : 0U;
    }
  }

  DeckTable make() {
    const std::size_t side_table = start_of_side_table();
    Names unnamed;
    for (std::size_t place = 0; place < filled_.size(); ++place) {
      if (is_filled(header_, place) || (place < side_table && is_content(place))) {
        add_column(place, place >= side_table);
      } else if (filled_[place] > 0) {
        unnamed.push_back(letters_of(place));
      }
    }
    if (unnamed.size() > kMostNamed) {
      unnamed.resize(kMostNamed);
      unnamed.emplace_back("...");
    }
    if (!unnamed.empty())
      table_.passed_over.push_back(
          fmt::format("the cells with no header, in column {}", fmt::join(unnamed, ", ")));
    return std::move(table_);
  }

 private:
  bool is_gap(std::size_t place) const { return !is_filled(header_, place) && filled_[place] == 0; }

  /// After an empty column there may be more of the deck, or a short table of its own.
  std::size_t start_of_side_table() const {
    std::size_t first = 0;
    while (first < filled_.size() && is_gap(first)) ++first;
    for (std::size_t place = first; place < filled_.size(); ++place) {
      if (is_gap(place) && !runs_beside_deck(first, place)) return place;
    }
    return filled_.size();
  }

  /// Whether the named columns after a gap go on about as far down as those before it.
  bool runs_beside_deck(std::size_t first, std::size_t gap) const {
    std::size_t deck_end = 0;
    std::size_t own_end = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      for (std::size_t place = first; place < std::min(rows_[row].size(), header_.size()); ++place) {
        if (!is_filled(rows_[row], place) || !is_filled(header_, place)) continue;
        std::size_t& end = place < gap ? deck_end : own_end;
        end = row + 1;
      }
    }
    const auto is_title = [](const Node& cell) { return role_of_name(column_name(cell)) == Role::title; };
    const auto title = static_cast<std::size_t>(std::ranges::find_if(header_, is_title) - header_.begin());
    const bool holds_title = title > gap && title < header_.size();
    return holds_title || deck_end == 0 || (2 * own_end > deck_end && own_end <= deck_end);
  }

  /// A column with no header is part of the deck if it stands beside one with a header, and most rows use it.
  bool is_content(std::size_t place) const {
    const bool is_beside_named =
        is_filled(header_, place + 1) || (place > 0 && is_filled(header_, place - 1));
    return is_beside_named && 2 * filled_[place] > rows_.size();
  }

  void add_column(std::size_t place, bool is_beside_deck) {
    Column column{
        place < header_.size() ? header_[place] : header_.back(), {}, place, is_filled(header_, place)};
    if (table_.columns.size() == kMostColumns)
      fail(column.header.where, fmt::format("a deck has at most {} columns", kMostColumns));
    if (!column.has_header) column.header.text = "Column " + letters_of(place);
    const std::string typed = column.header.text;
    const std::string usual = column_name(column.header);
    column.name = usual;
    for (int use = 2; std::ranges::count(table_.columns, column.name, &Column::name) > 0; ++use) {
      column.name = fmt::format("{}_{}", usual, use);
      column.header.text = fmt::format("{} ({})", typed, use);
    }
    // A column of the deck may well be filled only at the top.
    if (is_beside_deck && (!role_of_name(column.name) || has_rows_of_its_own(place))) {
      column.role = Role::omit;
      column.basis = Column::Basis::inferred;
      column.reason = "a table beside the deck";
    }
    table_.columns.push_back(std::move(column));
  }

  /// Whether its neighbour is a column of labels, as in a table that counts the cards of each type.
  bool has_rows_of_its_own(std::size_t place) const {
    const bool is_alone = is_gap(place - 1) && (place + 1 == filled_.size() || is_gap(place + 1));
    const std::size_t neighbour = is_gap(place - 1) ? place + 1 : place - 1;
    return !is_alone && std::ranges::all_of(rows_, [&](const Row& row) {
      return is_filled(row, place) == is_filled(row, neighbour);
    });
  }

  DeckTable table_;
  const Row& header_;
  const std::vector<Row>& rows_;
  std::vector<std::size_t> filled_;  // How many cells each column has.
};

}  // namespace

const Column* DeckTable::column_for(Role role) const {
  const auto column = std::ranges::find(columns, role, &Column::role);
  return column == columns.end() ? nullptr : &*column;
}

std::vector<std::string_view> DeckTable::cells_of(const Column& column) const {
  std::vector<std::string_view> cells;
  for (const Row& row : sheet.rows) {
    const Node* cell = column.cell(row);
    if (cell != nullptr && sheet.fault_of(*cell) == nullptr) cells.emplace_back(cell->text);
  }
  return cells;
}

std::map<std::string, std::string> columns_by_role(const std::vector<Column>& columns) {
  std::map<std::string, std::string> names;
  for (const Column& column : columns) {
    if (column.role <= Role::colour) names.emplace(name_of(column.role), column.name);
  }
  return names;
}

DeckTable make_table(Spreadsheet sheet) { return TableMaker(std::move(sheet)).make(); }

}  // namespace hustings
