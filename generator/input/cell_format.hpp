#pragma once

#include <optional>
#include <string>

namespace hustings {

/// The code of one of the number formats that a workbook need not spell out.
std::optional<std::string> built_in_format(int id);

/// A number as a spreadsheet shows it under a format code such as `000`, `#,##0.00` or `yyyy-mm-dd`, in
/// English. Nothing for a code with fractions, exponents, conditions or times of day. Dates count from 1900,
/// or from 1904.
std::optional<std::string> show_number(double number, const std::string& code, bool from_1904);

}  // namespace hustings
