#pragma once

#include <filesystem>
#include <vector>

#include "generator/input/node.hpp"

namespace hustings {

/// A spreadsheet's rows under its header. Each cell is a scalar whose key is its column's name, and is left
/// out if it is blank.
struct Spreadsheet {
  std::vector<Node> columns;  ///< Their names, trimmed and in lower case.
  std::vector<Node> rows;
};

/// Reads CSV or TSV as spreadsheets save it: in UTF-8, UTF-16 or Windows-1252, with commas, semicolons or
/// tabs, and with anything above the header. The header is the first row that has one of `header_names`.
Spreadsheet read_csv(const std::filesystem::path& path, const Names& header_names, Diagnostics& diagnostics);

}  // namespace hustings
