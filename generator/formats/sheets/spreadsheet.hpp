// Choosing a file's sheets, and finding their headers.

#pragma once

#include <optional>

#include "generator/base/file_system.hpp"
#include "generator/formats/sheets/grid.hpp"

namespace hustings {

/// A sheet's header, and the rows under it.
struct Spreadsheet {
  std::string name{};  ///< Of a workbook's sheet.
  Row header{};
  std::vector<Row> rows{};
  std::map<std::size_t, Diagnostic> faults{};  ///< As in a grid.
  std::map<std::size_t, double> numbers{};     ///< Likewise.
  /// Whether a separator that was not quoted can have pushed cells past the header's end.
  bool is_delimited = false;
  std::string file{};  ///< With the sheet's name, as messages give it.

  /// Its header, or its first row if the header is not in the file.
  const Location& where() const {
    return (header.front().where.source || rows.empty() ? header : rows.front()).front().where;
  }

  /// Why this cell cannot be printed, or null.
  const Diagnostic* fault_of(const Node& cell) const;
  /// What a numeric cell of a workbook holds.
  std::optional<double> number_of(const Node& cell) const;
};

/// Which row is the header, and how sure that is. Of several sheets or separators, the surest wins.
struct HeaderPlace {
  std::size_t row = 0;
  std::size_t certainty = 0;  ///< 0 if no row is.
};

/// That of a row with the very name that a reader looks for.
inline constexpr std::size_t kSurestHeader = 3;

/// What a reader knows of the spreadsheets that it wants.
struct SpreadsheetRequest {
  std::function<HeaderPlace(const std::vector<Row>&)> find_header;
  std::string header_hint{};  ///< What to do if there is none.
  std::string sheets_hint{};  ///< How to choose another sheet.
  /// Of a workbook: names, or `all` for every visible sheet that has a header. With none, one is chosen.
  std::vector<Node> sheets{};
  std::optional<Node> encoding{};
  Row header{};  ///< The names of the columns, for a sheet whose first row is already data.
};

bool is_spreadsheet(const std::filesystem::path& path);
/// In lower case, with `_` for a space.
std::string column_name(const Node& cell);
/// The first row that has one of these column names.
HeaderPlace row_with_any(const std::vector<Row>& rows, const Names& column_names);

/// Reads CSV, TSV, XLSX or ODS, with anything above the header. It gives at least one sheet.
std::vector<Spreadsheet> read_spreadsheets(const FileSystem& files, const std::filesystem::path& path,
                                           const SpreadsheetRequest& request, Diagnostics& diagnostics);

/// Throws if a row of delimited text is longer than the header and has a cell with no name.
void require_no_overrun(const Spreadsheet& sheet, const Row& row);

}  // namespace hustings
