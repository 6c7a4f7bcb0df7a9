#include "generator/formats/sheets/csv_writer.hpp"

#include <csv.h>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

/// Text that looks guarded already needs a guard too, so that taking one off is always right.
bool needs_guard(std::string_view cell, bool numbers_are_text) {
  cell.remove_prefix(std::min(cell.find_first_not_of('\''), cell.size()));
  if (cell.empty()) return false;
  if (std::string_view("+-=@ \t\n").find(cell.front()) != std::string_view::npos) return true;
  const bool is_number = cell.find_first_of("0123456789") != std::string_view::npos && !has_letters(cell);
  return numbers_are_text && (is_number || lower_case(cell) == "true" || lower_case(cell) == "false");
}

}  // namespace

std::string write_csv(const std::vector<Names>& rows, bool numbers_are_text) {
  std::string out = "\xEF\xBB\xBF";
  for (const Names& row : rows) {
    for (const std::string& given : row) {
      const std::string cell = needs_guard(given, numbers_are_text) ? "'" + given : given;
      std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
      csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
      out += (&given == row.data() ? "" : ",") + quoted;
    }
    out += "\r\n";
  }
  return out;
}

std::string unguarded(const std::string& cell) {
  return cell.starts_with('\'') && needs_guard(cell, true) ? cell.substr(1) : cell;
}

}  // namespace hustings
