#include "generator/rules/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hustings {

std::string in_words(const Estimate& share) {
  return fmt::format("{:5.1f}% ({:.1f} to {:.1f})", 100 * share.share, 100 * share.low, 100 * share.high);
}

std::string in_words(const Difference& effect) {
  return fmt::format("{:+5.1f}  ({:+.1f} to {:+.1f})", 100 * effect.change,
                     100 * (effect.change - effect.margin), 100 * (effect.change + effect.margin));
}

Value as_json(const Estimate& share) {
  return Record{{"share", share.share}, {"low", share.low}, {"high", share.high}};
}

Value as_json(const Difference& effect) {
  return Record{{"change", effect.change},
                {"low", effect.change - effect.margin},
                {"high", effect.change + effect.margin}};
}

double to_a_tenth(double share) { return std::round(1000 * share) / 10; }

Value printed(const Estimate& share) {
  return Record{{"share", percent(to_a_tenth(share.share))},
                {"low", percent(to_a_tenth(share.low))},
                {"high", percent(to_a_tenth(share.high))}};
}

Value printed(const Difference& effect) {
  return Record{{"change", to_a_tenth(effect.change)},
                {"low", to_a_tenth(effect.change - effect.margin)},
                {"high", to_a_tenth(effect.change + effect.margin)}};
}

std::string text_table(const std::vector<Names>& rows) {
  std::vector<std::size_t> widths;
  for (const Names& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], characters_in(row[column]));
  }
  std::string text;
  for (const Names& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string spaces(widths[column] - characters_in(row[column]), ' ');
      line += column == 0 ? row[column] + spaces : "  " + spaces + row[column];
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

}  // namespace hustings
