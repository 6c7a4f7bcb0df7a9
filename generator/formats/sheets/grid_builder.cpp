#include "generator/formats/sheets/grid_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/base/files.hpp"

namespace hustings {
namespace {

constexpr std::size_t kLastRow = 1'048'576;
constexpr std::size_t kLastColumn = 16'384;

std::vector<StyledRun> joined_where_alike(const std::vector<StyledRun>& runs) {
  std::vector<StyledRun> joined;
  for (const StyledRun& run : runs) {
    if (!joined.empty() && joined.back().bold == run.bold && joined.back().italic == run.italic) {
      joined.back().text += run.text;
    } else {
      joined.push_back(run);
    }
  }
  return joined;
}

}  // namespace

std::string markup_of(const std::vector<StyledRun>& runs) {
  const std::vector<StyledRun> joined = joined_where_alike(runs);
  std::string markup;
  std::vector<std::size_t> lone_stars;
  for (const StyledRun& run : joined) {
    const std::string_view core = trimmed(run.text);
    if (joined.size() == 1 || core.empty()) {
      markup += run.text;
      continue;
    }
    const std::string stars = std::string(run.bold ? "**" : "") + (run.italic ? "*" : "");
    const auto start = static_cast<std::size_t>(core.data() - run.text.data());
    markup += run.text.substr(0, start);
    if (stars == "*") lone_stars.insert(lone_stars.end(), {markup.size(), markup.size() + core.size() + 1});
    markup.append(stars).append(core).append(stars).append(run.text, start + core.size());
  }
  std::ranges::reverse(lone_stars);
  for (const std::size_t star : lone_stars) {
    if (is_star_inside_word(markup, star)) markup.insert(star, kWordJoiner);
  }
  return markup;
}

void GridBuilder::put(Address at, SheetCell cell) {
  if (!is_utf8(cell.text)) file_.refuse("a cell is damaged");
  cell.text = std::string(trimmed(cell.text));
  if (cell.text.empty()) return;
  if (at.row < 1 || at.row > kLastRow || at.column < 1 || at.column > kLastColumn)
    file_.refuse("a cell's address is damaged");
  std::vector<SheetCell>& row = rows_[at.row];
  cells_ += std::max<std::size_t>(at.column - std::min(at.column, row.size()), 1);
  bytes_ += cell.text.size();
  if (cells_ > kMaxCells) file_.refuse(fmt::format("it is over the limit of {} cells", kMaxCells));
  if (bytes_ > kMaxFileBytes)
    file_.refuse(fmt::format("its text is over the limit of {} MB", kMaxFileBytes >> 20U));
  row.resize(std::max(row.size(), at.column));
  row[at.column - 1] = std::move(cell);
}

void GridBuilder::note_hidden(std::size_t row) {
  if (rows_.contains(row)) hidden_.push_back(row);
}

void GridBuilder::fill_down(Address first, std::size_t last_row) {
  const auto top = rows_.find(first.row);
  if (top == rows_.end() || first.column < 1 || first.column > top->second.size()) return;
  const SheetCell cell = top->second[first.column - 1];
  if (cell.text.empty()) return;
  for (auto row = std::next(top); row != rows_.end() && row->first <= last_row; ++row)
    put({row->first, first.column}, cell);
}

/// Messages show a cell in a line of text, whose number is its row's.
Grid GridBuilder::finish(const std::string& sheet) const {
  constexpr auto kNote = Diagnostic::Severity::note;
  const auto source = std::make_shared<Source>(Source{fmt::format("{} [{}]", file_.name(), sheet), {}});
  Grid grid;
  std::size_t line = 1;
  for (const auto& [number, cells] : rows_) {
    source->text.append(number - line, '\n');
    line = number;
    Row& row = grid.rows.emplace_back();
    for (const SheetCell& cell : cells) {
      if (!row.empty()) source->text += " | ";
      const Location where{source, source->text.size(), std::max<std::size_t>(cell.text.size(), 1)};
      std::ranges::replace_copy(cell.text, std::back_inserter(source->text), '\n', ' ');
      row.push_back({.kind = Node::Kind::scalar, .where = where, .text = cell.text});
      if (!cell.fault.empty()) grid.faults[where.offset] = {cell.fault, where, cell.hint};
      if (cell.number) grid.numbers[where.offset] = *cell.number;
      if (!cell.note.empty()) grid.notes.push_back({cell.note, where, cell.hint, kNote});
    }
    if (!hidden_.empty() && number == hidden_.front()) {
      const std::string told =
          fmt::format("hidden rows are read like the others; this sheet has {}", hidden_.size());
      grid.notes.push_back({told, row.front().where, {}, kNote});
    }
  }
  return grid;
}

}  // namespace hustings
