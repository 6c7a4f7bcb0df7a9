#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "generator/input/cell_format.hpp"
#include "generator/input/files.hpp"
#include "generator/input/spreadsheet.hpp"
#include "generator/input/text.hpp"
#include "generator/input/workbook.hpp"

namespace hustings {
namespace {

constexpr std::size_t kLastRow = 1'048'576;
constexpr std::size_t kLastColumn = 16'384;

/// Both count from 1.
struct Address {
  std::size_t row = 0;
  std::size_t column = 0;
};

Address address_of(std::string_view name) {
  Address address;
  for (const char c : name.substr(0, 12)) {
    if (c >= 'A' && c <= 'Z') address.column = address.column * 26 + static_cast<std::size_t>(c - 'A' + 1);
    if (c >= '0' && c <= '9') address.row = address.row * 10 + static_cast<std::size_t>(c - '0');
  }
  return address;
}

struct Cell {
  std::string text{};
  std::string problem{};
  std::string hint{};
};

class SheetReader {
 public:
  explicit SheetReader(Workbook& book) : book_(book) {}

  void read(const Workbook::Tab& tab) {
    const pugi::xml_document file = book_.open(tab.part);
    Address at;
    for (const pugi::xml_node row : file.child("worksheet").child("sheetData").children("row")) {
      at = {row.attribute("r").as_ullong(at.row + 1), 0};
      for (const pugi::xml_node cell : row.children("c")) {
        at.column =
            cell.attribute("r").empty() ? at.column + 1 : address_of(cell.attribute("r").value()).column;
        put(at, read_cell(cell));
      }
      if (row.attribute("hidden").as_bool() && rows_.contains(at.row)) hidden_.push_back(at.row);
    }
    for (const pugi::xml_node merged : file.child("worksheet").child("mergeCells").children("mergeCell"))
      fill_down(merged.attribute("ref").value());
  }

  /// Messages show a cell in a line of text, whose number is its row's.
  Grid as_grid(const std::string& name, Diagnostics& diagnostics) const {
    const auto source = std::make_shared<Source>(Source{name, {}});
    Grid grid;
    std::size_t line = 1;
    for (const auto& [number, cells] : rows_) {
      source->text.append(number - std::exchange(line, number), '\n');
      std::vector<Node>& row = grid.emplace_back();
      for (const Cell& cell : cells) {
        if (!row.empty()) source->text += " | ";
        const Location where{source, source->text.size(), std::max<std::size_t>(cell.text.size(), 1)};
        std::ranges::replace_copy(cell.text, std::back_inserter(source->text), '\n', ' ');
        row.push_back({.kind = Node::Kind::scalar, .where = where, .text = cell.text});
        if (!cell.problem.empty()) diagnostics.error(where, cell.problem, cell.hint);
      }
      if (!hidden_.empty() && number == hidden_.front())
        diagnostics.note(
            row.front().where,
            fmt::format("hidden rows are read like the others; this sheet has {}", hidden_.size()));
    }
    return grid;
  }

 private:
  void put(Address at, Cell cell) {
    if (!is_utf8(cell.text)) book_.refuse("a cell is damaged");
    cell.text = std::string(trimmed(cell.text));
    if (cell.text.empty()) return;
    if (at.row < 1 || at.row > kLastRow || at.column < 1 || at.column > kLastColumn)
      book_.refuse("a cell's address is damaged");
    std::vector<Cell>& row = rows_[at.row];
    cells_ += std::max<std::size_t>(at.column - std::min(at.column, row.size()), 1);
    bytes_ += cell.text.size();
    if (cells_ > kMaxCells) book_.refuse(fmt::format("it is over the limit of {} cells", kMaxCells));
    if (bytes_ > kMaxFileBytes)
      book_.refuse(fmt::format("its text is over the limit of {} MB", kMaxFileBytes >> 20U));
    row.resize(std::max(row.size(), at.column));
    row[at.column - 1] = std::move(cell);
  }

  /// A cell that is merged over several rows shows its value for each of them.
  void fill_down(std::string_view range) {
    const std::size_t colon = range.find(':');
    const Address first = address_of(range.substr(0, colon));
    const auto top = rows_.find(first.row);
    if (top == rows_.end() || first.column < 1 || first.column > top->second.size()) return;
    const Cell cell = top->second[first.column - 1];
    const std::size_t last = address_of(range.substr(colon + 1)).row;
    for (auto row = std::next(top); !cell.text.empty() && row != rows_.end() && row->first <= last; ++row)
      put({row->first, first.column}, cell);
  }

  Cell read_cell(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    const pugi::xml_text value = cell.child("v").text();
    if (type == "inlineStr") return {Workbook::text_of(cell.child("is"))};
    if (value.empty() && type != "str" && !cell.child("f").empty()) {
      return {std::string("=") + cell.child("f").text().get(), "this formula has no saved result",
              "open the file in a spreadsheet, and save it"};
    }
    if (value.empty()) return {};
    if (type == "s") {
      if (value.as_ullong() >= book_.shared_strings().size()) book_.refuse("a cell's text is missing");
      return {book_.shared_strings()[value.as_ullong()]};
    }
    if (type == "b") return {value.as_bool() ? "TRUE" : "FALSE"};
    if (type == "e") return {value.get(), "this cell's formula gives an error"};
    if (type != "n") return {value.get()};
    const auto format = book_.format_of(cell.attribute("s").as_ullong());
    const auto shown =
        format ? show_number(value.as_double(), *format, book_.dates_from_1904()) : std::nullopt;
    if (shown) return {*shown};
    return {value.get(), "cannot tell how this cell shows its number",
            "it may have become a date or a fraction; format the cell as text, and type it again"};
  }

  Workbook& book_;
  std::map<std::size_t, std::vector<Cell>> rows_;
  std::vector<std::size_t> hidden_;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

Grid read_xlsx(const std::filesystem::path& path, const Names& header_names, const Node* tab,
               Diagnostics& diagnostics) {
  Workbook book(path);
  std::vector<Workbook::Tab> tabs = book.tabs();
  Names names(tabs.size());
  std::ranges::transform(tabs, names.begin(), &Workbook::Tab::name);
  if (tab != nullptr) tabs = {tabs[tab->as_choice(names, "sheet")]};
  std::ranges::stable_partition(tabs, [](const Workbook::Tab& each) { return !each.hidden; });
  Grid first_filled;
  for (const Workbook::Tab& each : tabs) {
    SheetReader reader(book);
    reader.read(each);
    Diagnostics problems;
    Grid grid = reader.as_grid(fmt::format("{} [{}]", path.string(), each.name), problems);
    if (find_header(grid, header_names) == grid.end()) {
      if (first_filled.empty()) first_filled = std::move(grid);
      continue;
    }
    std::erase(names, each.name);
    if (tab == nullptr && !names.empty())
      diagnostics.note({}, fmt::format("the sheet '{}' of {} is read, and not: {}", each.name, path.string(),
                                       fmt::join(names, ", ")));
    diagnostics.add(problems);
    return grid;
  }
  return first_filled;
}

}  // namespace hustings
