// The cells of a sheet, and the reader of each format.

#pragma once

#include <filesystem>
#include <functional>
#include <map>

#include "generator/formats/node.hpp"

namespace hustings {

inline constexpr std::size_t kMaxCells = 1'000'000;

using Row = std::vector<Node>;

/// The cells of a CSV file, or of one sheet of a workbook, as a spreadsheet shows them.
struct Grid {
  std::vector<Row> rows{};  ///< Those that are not blank, each with its cells from the first column on.
  /// Why a cell cannot be printed, by the offset of its place.
  std::map<std::size_t, Diagnostic> faults{};
  std::map<std::size_t, double> numbers{};  ///< Likewise, what the numeric cells of a workbook hold.
  std::vector<Diagnostic> notes{};          ///< To be told if this sheet is used.
};

/// An XLSX or ODS file, whose sheets are read when they are asked for.
struct Workbook {
  struct Sheet {
    std::string name;
    bool hidden = false;
    std::function<Grid()> read;
  };
  std::vector<Sheet> sheets;
};

Workbook open_xlsx(const std::filesystem::path& path, std::string bytes);
Workbook open_ods(const std::filesystem::path& path, std::string bytes);

/// CSV or TSV with commas, semicolons, tabs or bars: whichever gives the first rows the best `score`.
Grid read_csv(const SourcePtr& source, const std::function<std::size_t(const std::vector<Row>&)>& score);

}  // namespace hustings
