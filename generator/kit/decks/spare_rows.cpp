#include "generator/kit/decks/spare_rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <span>

#include "generator/formats/pictures/picture.hpp"
#include "generator/kit/decks/cell_kind.hpp"
#include "generator/kit/decks/header_words.hpp"

namespace hustings {
namespace {

class RowSorter {
 public:
  explicit RowSorter(const DeckTable& table)
      : table_(table), rows_(table.sheet.rows), title_(table.column_for(Role::title)) {
    for (std::size_t row = 0; row < rows_.size() && title_ != nullptr; ++row) {
      if (title_->cell(rows_[row]) != nullptr && !has_summary_label(rows_[row])) titled_end_ = row + 1;
    }
  }

  /// Why a row is no card, or null. The rows must be asked about in order.
  const char* reason_to_drop(std::size_t row) {
    if (repeats_header(rows_[row])) return "the header again";
    if (is_summary(row)) {
      has_met_summary_ = true;
      return "totals";
    }
    return is_spare(row) ? "no card" : nullptr;
  }

 private:
  bool repeats_header(const Row& row) const {
    std::size_t same = 0;
    for (const Column& column : table_.columns) {
      const Node* cell = column.cell(row);
      if (cell == nullptr || !column.has_header) continue;
      if (cell->text != table_.sheet.header[column.place].text) return false;
      ++same;
    }
    return same > 1;
  }

  /// Whether its one worded cell is such as "Total".
  bool has_summary_label(const Row& row) const {
    const Node* label = nullptr;
    for (const Column& column : table_.columns) {
      const Node* cell = column.cell(row);
      if (cell == nullptr || !has_letters(cell->text) || table_.sheet.fault_of(*cell) != nullptr) continue;
      if (column.role == Role::omit && label != nullptr) continue;
      if (label != nullptr) return false;
      label = cell;
    }
    return label != nullptr && is_summary_word(label->text);
  }

  bool sums_rows_above(std::size_t row, const Column& column) const {
    const auto number_in = [&](std::size_t each) {
      const Node* cell = column.cell(rows_[each]);
      return cell == nullptr ? std::nullopt : decimal_number(cell->text);
    };
    double sum = 0;
    for (std::size_t above = 0; above < row; ++above) sum += number_in(above).value_or(0);
    return row > 1 && sum != 0 && std::abs(number_in(row).value_or(0) - sum) < 1e-6;
  }

  /// Whether it lacks the words that all the rows above it have.
  bool lacks_words(std::size_t row, const Column& column) const {
    const auto has_words = [&](const Row& each) {
      return column.cell(each) != nullptr && has_letters(column.cell(each)->text);
    };
    const std::span above(rows_.data(), row);
    return row > 0 && !has_words(rows_[row]) && std::ranges::all_of(above, has_words);
  }

  /// A card may be named "Sum" too, so the row must add up, or be unlike the others and come after them.
  bool is_summary(std::size_t row) const {
    if (!has_summary_label(rows_[row])) return false;
    const bool follows_cards = row >= titled_end_;
    if (has_met_summary_ && follows_cards) return true;
    const auto is_figure_or_formula = [&](const Node& cell) {
      return is_figure(cell.text) || table_.sheet.fault_of(cell) != nullptr;
    };
    const bool has_figure = std::ranges::any_of(rows_[row], is_figure_or_formula);
    return std::ranges::any_of(table_.columns, [&](const Column& column) {
      return sums_rows_above(row, column) || (follows_cards && has_figure && lacks_words(row, column));
    });
  }

  /// Whether a cell says more than a row that was filled in ahead would.
  bool has_value(const Column& column, const Row& row) const {
    const Node* cell = column.cell(row);
    if (cell == nullptr || is_filler(cell->text) || table_.sheet.fault_of(*cell) != nullptr) return false;
    return title_ == nullptr || (cell->text != "0" && truth_of(cell->text) != false);
  }

  /// A row that was filled in ahead would have the picture of its neighbours.
  bool has_own_picture(std::size_t row) const {
    const Column* art = table_.column_for(Role::art);
    const Node* own = art == nullptr ? nullptr : art->cell(rows_[row]);
    if (own == nullptr || !names_a_picture(own->text) || std::filesystem::path(own->text).extension().empty())
      return false;
    const auto is_same_in = [&](std::size_t other) {
      return other < rows_.size() && art->cell(rows_[other]) != nullptr &&
             art->cell(rows_[other])->text == own->text;
    };
    return !is_same_in(row - 1) && !is_same_in(row + 1);
  }

  /// Without a title, a row needs rules, a picture, or most of its values. Among the cards, one value will
  /// do.
  bool is_spare(std::size_t row) const {
    if (title_ != nullptr && title_->cell(rows_[row]) != nullptr) return false;
    if (has_own_picture(row)) return false;
    int printed = 0;
    int values = 0;
    for (const Column& column : table_.columns) {
      if (column.role > Role::art && column.role != Role::show) continue;
      ++printed;
      if (!has_value(column, rows_[row])) continue;
      ++values;
      const std::string& cell = column.cell(rows_[row])->text;
      if (column.role == Role::text ? has_letters(cell) : is_prose(cell)) return false;
    }
    const bool is_among_cards = title_ == nullptr || row < titled_end_;
    return is_among_cards ? values == 0 : values < 3 || 2 * values <= printed;
  }

  const DeckTable& table_;
  const std::vector<Row>& rows_;
  const Column* title_;
  std::size_t titled_end_ = 0;  // The row after the last with a title.
  bool has_met_summary_ = false;
};

/// "row 5", or "rows 5 to 9, 12". Each pair is a first and a last row.
std::string in_words(const std::vector<std::pair<const Row*, const Row*>>& runs) {
  constexpr std::size_t kMostNamed = 12;
  Names ranges;
  for (const auto& [first, last] : std::span(runs).first(std::min(runs.size(), kMostNamed))) {
    const int from = first->front().where.line();
    ranges.push_back(first == last ? std::to_string(from)
                                   : fmt::format("{} to {}", from, last->front().where.line()));
  }
  if (runs.size() > kMostNamed) ranges.emplace_back("...");
  const bool is_one = runs.size() == 1 && runs.front().first == runs.front().second;
  return fmt::format("{} {}", is_one ? "row" : "rows", fmt::join(ranges, ", "));
}

}  // namespace

void drop_spare_rows(DeckTable& table) {
  std::vector<Row>& rows = table.sheet.rows;
  RowSorter sorter(table);
  std::vector<bool> is_dropped(rows.size());
  std::map<std::string, std::vector<std::pair<const Row*, const Row*>>> runs_by_reason;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const char* reason = sorter.reason_to_drop(row);
    if (reason == nullptr) continue;
    is_dropped[row] = true;
    auto& runs = runs_by_reason[reason];
    if (runs.empty() || runs.back().second + 1 != &rows[row]) runs.emplace_back(&rows[row], nullptr);
    runs.back().second = &rows[row];
  }
  for (const auto& [reason, runs] : runs_by_reason)
    table.passed_over.push_back(fmt::format("{} ({})", in_words(runs), reason));

  std::vector<Row> kept;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (!is_dropped[row]) kept.push_back(std::move(rows[row]));
  }
  rows = std::move(kept);
}

}  // namespace hustings
