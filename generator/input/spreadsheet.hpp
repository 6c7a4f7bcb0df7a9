#pragma once

#include <filesystem>
#include <vector>

#include "generator/input/node.hpp"

namespace hustings {

inline constexpr std::size_t kMaxCells = 1'000'000;

/// A spreadsheet's rows under its header. Each cell is a scalar whose key is its column's name, and is left
/// out if it is blank.
struct Spreadsheet {
  std::vector<Node> columns;  ///< Their names, trimmed and in lower case.
  std::vector<Node> rows;
};

/// In lower case, with `_` for a space.
std::string column_name(const Node& cell);

bool is_spreadsheet(const std::filesystem::path& path);

/// Reads CSV, TSV or XLSX, with anything above the header. The header is the first row that has one of
/// `header_names`. `tab` names one of a workbook's sheets; without it, the first with a header is read.
Spreadsheet read_spreadsheet(const std::filesystem::path& path, const Names& header_names,
                             Diagnostics& diagnostics, const Node* tab = nullptr);

// What the readers of the formats share.

/// The rows that are not blank, each with its cells from the first column on.
using Grid = std::vector<std::vector<Node>>;

Grid::const_iterator find_header(const Grid& rows, const Names& header_names);

/// CSV or TSV as spreadsheets save it: in UTF-8, UTF-16 or Windows-1252, with commas, semicolons or tabs.
Grid read_csv(const std::filesystem::path& path, const Names& header_names, Diagnostics& diagnostics);
/// Each cell as a spreadsheet shows it.
Grid read_xlsx(const std::filesystem::path& path, const Names& header_names, const Node* tab,
               Diagnostics& diagnostics);

}  // namespace hustings
