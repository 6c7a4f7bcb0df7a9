#include "generator/kit/decks/set_cells.hpp"

#include <algorithm>

namespace hustings {
namespace {

/// The columns' cells come first, in order.
Node cells_by_name(const DeckTable& table, const Row& row, const std::string& id) {
  Node cells{.kind = Node::Kind::map, .where = row.front().where};
  for (const Column& column : table.columns) {
    const Node* given = column.cell(row);
    Node& cell = cells.items.emplace_back(given == nullptr ? Node{.where = cells.where} : *given);
    cell.key = column.name;
    if (column.name == "id") cell.text = id;
  }
  if (cells.find("id") == nullptr) cells.items.push_back({.where = cells.where, .text = id, .key = "id"});
  return cells;
}

}  // namespace

bool set_cells(Spreadsheet& sheet, const DeckTable& table, const Names& ids,
               const std::filesystem::path& file, DataFiles& data) {
  Node rows{.kind = Node::Kind::list};
  for (std::size_t row = 0; row < ids.size(); ++row)
    rows.items.push_back(cells_by_name(table, table.sheet.rows[row], ids[row]));
  const std::vector<DataFiles::CellChange> changes = data.set_cells(file, sheet.name, std::move(rows));

  // The table lacks the rows that are no cards, so each is found again by where it starts.
  std::vector<std::size_t> starts;
  starts.reserve(sheet.rows.size());
  for (const Row& row : sheet.rows) starts.push_back(row.front().where.offset);
  for (const auto& [row, column, cell] : changes) {
    if (column == table.columns.size()) fail(cell.where, "this deck has no column 'id'");
    const auto start = std::ranges::find(starts, table.sheet.rows[row].front().where.offset);
    Row& cells = sheet.rows[static_cast<std::size_t>(start - starts.begin())];
    const std::size_t place = table.columns[column].place;
    cells.resize(std::max(cells.size(), place + 1), Node{.where = cells.back().where});
    cells[place] = cell;
  }
  return !changes.empty();
}

}  // namespace hustings
