#include "generator/rules/columns.hpp"

#include <algorithm>

namespace hustings {

std::string in_columns(const std::vector<Names>& rows, std::size_t last_number, const std::string& indent) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Names& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], characters_in(row[i]));
  }
  std::string text;
  for (const Names& row : rows) {
    std::string line = indent;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - characters_in(row[i]), ' ');
      line += i > 0 && i <= last_number ? padding + row[i] : row[i] + padding;
      line += "  ";
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

}  // namespace hustings
