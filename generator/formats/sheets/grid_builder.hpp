// Gathering a workbook's cells into a grid.

#pragma once

#include "generator/formats/sheets/grid.hpp"
#include "generator/formats/sheets/xml_archive.hpp"

namespace hustings {

/// What a workbook's cell shows.
struct SheetCell {
  std::string text{};
  std::string fault{};  ///< Why that cannot be printed, if it cannot.
  std::string hint{};
  std::string note{};              ///< What was assumed to show it.
  std::optional<double> number{};  ///< That it holds, however it shows it.
};

/// Both count from 1.
struct Address {
  std::size_t row = 0;
  std::size_t column = 0;
};

/// Words in one style, in a cell.
struct StyledRun {
  std::string text{};
  bool bold = false;
  bool italic = false;
};

/// The runs as markup. A cell that is all in one style gets none.
std::string markup_of(const std::vector<StyledRun>& runs);

/// Gathers the cells of a workbook's sheet, within the limits.
class GridBuilder {
 public:
  explicit GridBuilder(const XmlArchive& file) : file_(file) {}

  void put(Address at, SheetCell cell);
  /// After the row's cells have been put.
  void note_hidden(std::size_t row);
  /// A cell that is merged over several rows shows its value for each of them.
  void fill_down(Address first, std::size_t last_row);
  Grid finish(const std::string& sheet) const;

 private:
  const XmlArchive& file_;
  std::map<std::size_t, std::vector<SheetCell>> rows_;
  std::vector<std::size_t> hidden_;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace hustings
