// A number as a cell's format shows it.

#pragma once

#include <optional>
#include <string>

namespace hustings {

struct NumberFormat {
  std::string code;
  /// Whether a spreadsheet would use the computer's own form of date. The code is then that of the US.
  bool follows_computer = false;
};

/// One of the number formats that a workbook need not spell out.
std::optional<NumberFormat> built_in_format(int id);

/// A number as a spreadsheet shows it under a format code such as `000`, `# ?/?` or `yyyy-mm-dd h:mm`, in
/// English. Nothing if the code cannot show it. Dates count from 1900, or from 1904.
std::optional<std::string> show_number(double number, const std::string& code, bool from_1904);

}  // namespace hustings
