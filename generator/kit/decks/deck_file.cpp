#include "generator/kit/decks/deck_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "generator/base/files.hpp"
#include "generator/formats/yaml.hpp"
#include "generator/kit/decks/assign_roles.hpp"
#include "generator/kit/decks/header_row.hpp"
#include "generator/kit/decks/infer_roles.hpp"
#include "generator/kit/decks/language_columns.hpp"
#include "generator/kit/decks/read_cards.hpp"
#include "generator/kit/decks/reading_notes.hpp"
#include "generator/kit/decks/set_cells.hpp"
#include "generator/kit/decks/spare_rows.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

/// A YAML list of maps, as the rows of a spreadsheet.
Spreadsheet read_yaml_deck(const FileSystem& files, const fs::path& file) {
  const Node list = parse_yaml(read_source(files, file));
  Spreadsheet sheet{.file = file.string()};
  for (const Node& card : list.as_list()) {
    Row& row = sheet.rows.emplace_back(1, Node{.where = card.where});
    std::set<std::size_t> given;
    for (const Node& cell : card.as_map()) {
      static_cast<void>(cell.as_text());
      const std::string name = column_name(cell.key_node());
      const auto place =
          static_cast<std::size_t>(std::ranges::find(sheet.header, name, column_name) - sheet.header.begin());
      if (place == sheet.header.size()) sheet.header.push_back(cell.key_node());
      if (!given.insert(place).second) fail(cell.key_where, fmt::format("'{}' is given twice", name));
      row.resize(std::max(row.size(), place + 1), Node{.where = card.where});
      row[place] = cell;
    }
  }
  if (sheet.header.empty()) fail(list.where, "this deck has no cards");
  return sheet;
}

std::vector<Spreadsheet> read_sheets(const FileSystem& files, const fs::path& file,
                                     const DeckOptions& options, Diagnostics& diagnostics) {
  if (!is_spreadsheet(file) && options.sheets.empty()) return {read_yaml_deck(files, file)};
  const SpreadsheetRequest request{
      .find_header = [&](const std::vector<Row>& rows) { return find_deck_header(rows, options.columns); },
      .header_hint =
          "add a first row that names the columns, such as title,text, or name them with --header "
          "title,text. If this row is the header, say what one column is, as in --column title=HEADER",
      .sheets_hint = "--sheet NAME reads another, and --sheet all makes a deck of each",
      .sheets = options.sheets,
      .encoding = options.encoding,
      .header = options.header};
  return read_spreadsheets(files, file, request, diagnostics);
}

/// A script needs no more of a card than its id, which then has to be its title too.
void print_bare_ids(DeckTable& table) {
  const auto is_bare = [](const Column& column) {
    return column.role == Role::id || column.role == Role::qty;
  };
  if (!std::ranges::all_of(table.columns, is_bare)) return;
  for (Column& column : table.columns) {
    if (column.role == Role::id) column.role = Role::title;
  }
}

DeckTable table_of(Spreadsheet sheet, const DeckOptions& options, const DeckContext& context) {
  DeckTable table = make_table(std::move(sheet));
  assign_known_roles(table, options.columns);
  assign_language_columns(table, context.language);
  infer_roles(table, options.columns, options.conventions);
  if (context.is_for_script) print_bare_ids(table);
  drop_spare_rows(table);
  return table;
}

/// A changed sheet is read afresh, so that a setting does just what an edit would.
DeckTable table_with_settings(Spreadsheet sheet, const fs::path& file, const DeckOptions& options,
                              const DeckContext& context) {
  if (context.data == nullptr || !context.data->wants_decks())
    return table_of(std::move(sheet), options, context);
  DeckTable table = table_of(sheet, options, context);
  if (!set_cells(sheet, table, ids_of_rows(table, context), file, *context.data)) return table;
  return table_of(std::move(sheet), options, context);
}

DeckFile read_deck(Spreadsheet sheet, const fs::path& file, const DeckOptions& options,
                   const DeckContext& context, Catalogue& catalogue, Diagnostics& diagnostics) {
  Diagnostics faults;
  for (const Row& row : sheet.rows) faults.attempt([&] { require_no_overrun(sheet, row); });
  const std::string name =
      context.name_for(options.sheets.empty() ? std::nullopt : std::optional(sheet.name));
  const DeckTable table = table_with_settings(std::move(sheet), file, options, context);
  note_reading(table, context.has_default_front, diagnostics);
  note_unread_markup(table, options.conventions, context.numbers, diagnostics);

  DeckFile deck = read_cards(table, name, options, context, catalogue, faults);
  if (options.is_draft) {
    diagnostics.add_as_warnings(faults);
  } else {
    diagnostics.add(faults);
  }
  return deck;
}

}  // namespace

bool is_deck_file(const fs::path& path) { return is_spreadsheet(path) || path.extension() == ".yaml"; }

std::vector<DeckFile> read_deck_file(const FileSystem& files, const fs::path& file,
                                     const DeckOptions& options, const DeckContext& context,
                                     Catalogue& catalogue, Diagnostics& diagnostics) {
  const std::size_t errors_before = diagnostics.errors();
  std::vector<DeckFile> decks;
  for (Spreadsheet& sheet : read_sheets(files, file, options, diagnostics))
    decks.push_back(read_deck(std::move(sheet), file, options, context, catalogue, diagnostics));

  const auto is_empty = [](const DeckFile& deck) { return deck.cards.empty(); };
  if (std::ranges::all_of(decks, is_empty) && diagnostics.errors() == errors_before)
    fail(decks.front().where, "this deck has no cards");
  for (const DeckFile& deck : decks) {
    if (is_empty(deck) && decks.size() > 1)
      diagnostics.note(deck.where, fmt::format("the sheet '{}' has no cards", deck.sheet));
  }
  if (!std::ranges::all_of(decks, is_empty)) std::erase_if(decks, is_empty);
  return decks;
}

void require_chosen_columns(const std::vector<ColumnChoice>& choices,
                            const std::vector<const DeckFile*>& decks) {
  for (const ColumnChoice& choice : choices) {
    Names headers;
    bool is_found = is_for_no_column(choice);
    for (const DeckFile* deck : decks) {
      for (const Column& column : deck->columns) {
        headers.push_back(column.header.text);
        is_found = is_found || names_column(choice, column);
      }
    }
    if (is_found) continue;
    const std::string file = decks.size() == 1 ? decks.front()->file : "the decks";
    fail(choice.header.where, fmt::format("there is no column '{}' in {}", choice.header.text, file),
         suggest(choice.header.text, headers));
  }
}

}  // namespace hustings
