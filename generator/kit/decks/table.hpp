// A sheet's columns, with their roles.

#pragma once

#include "generator/formats/sheets/spreadsheet.hpp"
#include "generator/kit/decks/role.hpp"

namespace hustings {

/// Why a column is omitted, where that is not worth telling.
inline constexpr const char* kEmptyColumn = "empty";

/// A column of a deck's file, and what it is for.
struct Column {
  /// How it came by its role.
  enum class Basis : std::uint8_t { none, name, declared, inferred };

  Node header;       ///< As typed. One that is blank or repeated is told apart, as "Column C" or "Text (2)".
  std::string name;  ///< Of its field in a card's record.
  std::size_t place = 0;
  bool has_header = true;
  /// The role that its very name gives it. This decides its messages' ids, whatever the user declares.
  std::optional<Role> named_role{};
  Role role = Role::show;
  Basis basis = Basis::none;
  std::string reason{};  ///< Why it is omitted, if that was inferred.

  // Of one that is another's translation.
  std::string language{};
  std::size_t translates = 0;  ///< The other's place among the table's columns.

  // How the default card shows a column whose role is `show`.
  enum class Form : std::uint8_t { stat, tick, paragraph, picture };
  Form form = Form::stat;
  bool fits_coin = true;  ///< A cost that does not is shown in that way too.

  /// Null if it is blank.
  const Node* cell(const Row& row) const {
    return place < row.size() && !row[place].text.empty() ? &row[place] : nullptr;
  }
};

/// A sheet, in the columns that a deck is made from.
struct DeckTable {
  Spreadsheet sheet;
  std::vector<Column> columns{};
  Names passed_over{};  ///< Rows and columns that are not part of the deck, in words.

  /// The first with this role, or null.
  const Column* column_for(Role role) const;
  /// Those that are not blank, and can be printed.
  std::vector<std::string_view> cells_of(const Column& column) const;
};

/// The name of each role that is a field of a card, with that of the first column that has it.
std::map<std::string, std::string> columns_by_role(const std::vector<Column>& columns);

/// Names the columns, and sets aside those that belong to something beside the deck.
DeckTable make_table(Spreadsheet sheet);

}  // namespace hustings
