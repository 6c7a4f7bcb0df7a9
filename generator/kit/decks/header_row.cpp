#include "generator/kit/decks/header_row.hpp"

#include <algorithm>
#include <set>

#include "generator/kit/decks/cell_kind.hpp"
#include "generator/kit/decks/header_words.hpp"

namespace hustings {
namespace {

constexpr std::size_t kHeaderWithin = 50;  // Rows.
constexpr std::size_t kByItsWords = kSurestHeader - 1;
constexpr std::size_t kByItsShape = 1;

template <class Test>
std::size_t cells_that(const Row& row, Test test) {
  return static_cast<std::size_t>(
      std::ranges::count_if(row, [&](const Node& cell) { return !cell.text.empty() && test(cell.text); }));
}

std::size_t filled(const Row& row) {
  return cells_that(row, [](const std::string&) { return true; });
}

std::size_t role_words(const Row& row) {
  return cells_that(row, [](const std::string& cell) { return suggestion_of(cell).has_value(); });
}

bool is_data(const std::string& cell) {
  return is_figure(cell) || is_prose(cell) || is_address(cell) || is_picture_file(cell);
}

/// A card may well be named "Power", but then the rest of its row is data.
bool has_header_words(const Row& row) {
  const std::size_t words = role_words(row);
  const std::size_t data = cells_that(row, is_data);
  return words > 0 && (data == 0 || (words > 1 && 2 * data <= filled(row)) || 4 * data < filled(row));
}

/// A name stands over a column of numbers or sentences, or over a few words that come again and again.
bool stands_out(const std::vector<Row>& rows, std::size_t header, std::size_t column) {
  const std::string& name = rows[header][column].text;
  std::size_t cells = 0;
  std::size_t data = 0;
  std::set<std::string_view> distinct;
  for (std::size_t row = header + 1; row < std::min(rows.size(), header + kHeaderWithin); ++row) {
    if (column >= rows[row].size() || rows[row][column].text.empty()) continue;
    const std::string& cell = rows[row][column].text;
    ++cells;
    if (is_data(cell)) ++data;
    distinct.insert(cell);
  }
  if (cells == 0 || name.empty() || distinct.contains(name)) return false;
  return 5 * data >= 4 * cells || 4 * distinct.size() <= cells;
}

bool has_header_shape(const std::vector<Row>& rows, std::size_t header) {
  if (cells_that(rows[header], is_data) > 0) return false;
  for (std::size_t column = 0; column < rows[header].size(); ++column) {
    if (stands_out(rows, header, column)) return true;
  }
  return false;
}

/// The first row that is about as wide as those under it. A title or a date above the header is narrower.
std::size_t first_wide_row(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths;
  for (std::size_t row = 0; row < std::min(rows.size(), kHeaderWithin); ++row)
    widths.push_back(filled(rows[row]));
  std::vector<std::size_t> sorted = widths;
  std::ranges::sort(sorted);
  const std::size_t usual = sorted[sorted.size() / 2];
  const auto is_wide = [&](std::size_t width) { return 3 * width >= 2 * usual; };
  return static_cast<std::size_t>(std::ranges::find_if(widths, is_wide) - widths.begin());
}

/// The row under the first wide one may be the header too, if the first groups the columns.
HeaderPlace by_words_or_shape(const std::vector<Row>& rows) {
  const std::size_t wide = first_wide_row(rows);
  std::optional<std::size_t> best;
  for (std::size_t row = 0; row < std::min(rows.size(), wide + 3); ++row) {
    const std::size_t least = row == wide ? 1 : 2;
    const std::size_t words = has_header_words(rows[row]) ? role_words(rows[row]) : 0;
    if (words >= least && (!best || words > role_words(rows[*best]))) best = row;
  }
  if (best) return {*best, kByItsWords};
  if (wide > 0 && has_header_words(rows[wide - 1]) && cells_that(rows[wide], is_data) > 0)
    return {wide - 1, kByItsWords};
  const bool is_all_names = cells_that(rows[wide], is_data) == 0 &&
                            2 * cells_that(rows[wide], is_header_word) >= filled(rows[wide]);
  return is_all_names || has_header_shape(rows, wide) ? HeaderPlace{wide, kByItsShape} : HeaderPlace{};
}

}  // namespace

HeaderPlace find_deck_header(const std::vector<Row>& rows, const std::vector<ColumnChoice>& known) {
  const HeaderPlace titled = row_with_any(rows, {"title", "name"});
  if (titled.certainty > 0 && titled.row == 0) return titled;
  const HeaderPlace other = by_words_or_shape(rows);
  if (titled.certainty > 0) {
    const bool is_a_card = other.certainty == kByItsWords && other.row < titled.row &&
                           role_words(rows[other.row]) > role_words(rows[titled.row]) &&
                           filled(rows[other.row]) >= filled(rows[titled.row]);
    return is_a_card ? other : titled;
  }
  Names names;
  for (const ColumnChoice& choice : known) {
    if (!choice.header.text.empty() && choice.header.text != "none")
      names.push_back(column_name(choice.header));
  }
  const HeaderPlace named = row_with_any(rows, names);
  return named.certainty > 0 && other.certainty < kByItsWords ? HeaderPlace{named.row, kByItsWords} : other;
}

}  // namespace hustings
