// Reading a deck from a spreadsheet or a YAML list.

#pragma once

#include "generator/kit/data_files.hpp"
#include "generator/kit/decks/deck_options.hpp"
#include "generator/kit/decks/table.hpp"
#include "generator/l10n/catalogue.hpp"

namespace hustings {

inline constexpr int kMaxDeck = 20'000;
/// The template that shows a whole row. Only it, and those that import it, see inferred roles.
inline constexpr const char* kDefaultCard = "deck/default";

/// The cards of a sheet, or of a YAML list with the same columns.
struct DeckFile {
  /// A cell that the default card can show.
  struct Cell {
    std::size_t column;
    Value value;
  };
  /// A row, however many copies it has.
  struct Design {
    std::vector<Cell> cells;
    int group = 0;  ///< Which of the deck's types it has, in the order in which they first come up.
  };

  std::string name;   ///< Its messages' ids start with this.
  std::string sheet;  ///< Of a workbook.
  std::string file;   ///< As messages name it.
  Location where;
  std::vector<Column> columns{};
  List labels{};                  ///< For each column.
  List cards{};                   ///< With each copy.
  std::vector<Design> designs{};  ///< In the same order.
  bool has_backs = false;
  /// Whether all that it prints is in columns that have their roles by name, as in a file written for
  /// Hustings.
  bool is_plain = true;
  std::size_t most_stats = 0;  ///< On any one card.
};

/// What the kit around a deck decides.
struct DeckContext {
  std::string language;
  /// Whether the front is the default card. Under another, no quantity is inferred, since that would change
  /// what it prints.
  bool has_default_front = true;
  Value numbers{};
  /// The deck's name, given its sheet's if one was asked for.
  std::function<std::string(const std::optional<std::string>&)> name_for;
  bool is_for_script = false;
  DataFiles* data = nullptr;  ///< If given, its settings change the cells.
};

bool is_deck_file(const std::filesystem::path& path);

/// One deck for each sheet that `options` ask for.
std::vector<DeckFile> read_deck_file(const FileSystem& files, const std::filesystem::path& file,
                                     const DeckOptions& options, const DeckContext& context,
                                     Catalogue& catalogue, Diagnostics& diagnostics);

/// Throws for a choice that names no column of any of these decks.
void require_chosen_columns(const std::vector<ColumnChoice>& choices,
                            const std::vector<const DeckFile*>& decks);

}  // namespace hustings
