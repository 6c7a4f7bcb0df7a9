#include "generator/input/spreadsheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "generator/input/text.hpp"

namespace hustings {
namespace {

Node as_map(std::vector<Node> row, const std::vector<Node>& columns, Diagnostics& diagnostics) {
  Node map{.kind = Node::Kind::map, .where = row.front().where};
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (row[i].text.empty()) continue;
    if (i < columns.size() && !columns[i].text.empty()) {
      map.items.emplace_back(std::move(row[i])).key = columns[i].text;
    } else {
      diagnostics.error(row[i].where, "this cell is in a column with no name",
                        "name the column, or quote text that holds the separator");
    }
  }
  return map;
}

std::string ending_of(const std::filesystem::path& path) { return lower_case(path.extension().string()); }

}  // namespace

std::string column_name(const Node& cell) {
  const bool is_ascii =
      std::ranges::all_of(cell.text, [](char c) { return static_cast<unsigned char>(c) < 0x80U; });
  std::string name(trimmed(is_ascii ? lower_case(cell.text) : folded(cell.text)));
  std::ranges::replace_if(name, [](char c) { return c == ' ' || c == '\n'; }, '_');
  return name;
}

bool is_spreadsheet(const std::filesystem::path& path) {
  return ending_of(path) == ".csv" || ending_of(path) == ".tsv" || ending_of(path) == ".xlsx";
}

/// A title above the header can be the very word that a header has, so a row of one cell gives way to a wider
/// one.
Grid::const_iterator find_header(const Grid& rows, const Names& header_names) {
  const auto is_header = [&](const std::vector<Node>& row) {
    return std::ranges::any_of(
        row, [&](const Node& cell) { return std::ranges::count(header_names, column_name(cell)) > 0; });
  };
  const auto is_wide = [](const std::vector<Node>& row) {
    return std::ranges::count_if(row, [](const Node& cell) { return !cell.text.empty(); }) > 1;
  };
  const auto first = std::ranges::find_if(rows, is_header);
  if (first == rows.end() || is_wide(*first)) return first;
  const auto wide = std::find_if(first, rows.end(), is_wide);
  return wide != rows.end() && is_header(*wide) ? wide : first;
}

Spreadsheet read_spreadsheet(const std::filesystem::path& path, const Names& header_names,
                             Diagnostics& diagnostics, const Node* tab) {
  const bool is_workbook = ending_of(path) == ".xlsx";
  if (tab != nullptr && !is_workbook) fail(tab->key_where, "only an .xlsx file has sheets");
  Grid rows = is_workbook ? read_xlsx(path, header_names, tab, diagnostics)
                          : read_csv(path, header_names, diagnostics);
  if (rows.empty()) fail({make_source(path.string(), ""), 0, 1}, "the file is empty");
  const auto header = static_cast<std::size_t>(find_header(rows, header_names) - rows.cbegin());
  const Location& start = rows.front().front().where;
  if (header == rows.size())
    fail(start, "there is no header", "one column must be named " + either(header_names));
  if (header > 0) diagnostics.note(start, "what stands above the header is not used");

  Spreadsheet sheet;
  std::set<std::string> names;
  for (Node column : rows[header]) {
    column.text = column_name(column);
    if (!column.text.empty() && !names.insert(column.text).second)
      fail(column.where, fmt::format("two columns are named '{}'", column.text));
    sheet.columns.push_back(std::move(column));
  }
  for (std::size_t row = header + 1; row < rows.size(); ++row)
    sheet.rows.push_back(as_map(std::move(rows[row]), sheet.columns, diagnostics));
  std::erase_if(sheet.columns, [](const Node& column) { return column.text.empty(); });
  return sheet;
}

}  // namespace hustings
