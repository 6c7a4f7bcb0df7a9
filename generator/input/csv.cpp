#include "generator/input/csv.hpp"

#include <csv.h>
#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "generator/input/files.hpp"

namespace hustings {
namespace {

constexpr std::size_t kHeaderWithin = 50;  // Rows.
constexpr std::size_t kMaxCells = 1'000'000;

using Row = std::vector<Node>;

std::string trimmed(std::string_view text) {
  const std::size_t start = std::min(text.find_first_not_of(" \t\n"), text.size());
  return std::string(text.substr(start, text.find_last_not_of(" \t\n") + 1 - start));
}

/// libcsv reports no places, so it is fed up to one separator at a time and the places are counted here.
class Splitter {
 public:
  Splitter(SourcePtr source, char separator) : source_(std::move(source)), separators_{separator, '\n'} {
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  }
  ~Splitter() { csv_free(&parser_); }
  Splitter(const Splitter&) = delete;
  Splitter& operator=(const Splitter&) = delete;

  /// The rows from `start` on, without the blank ones.
  std::vector<Row> split(std::size_t start, std::size_t most_rows = std::numeric_limits<std::size_t>::max()) {
    const std::string& text = source_->text;
    for (cell_start_ = fed_ = start; fed_ < text.size() && rows_.size() < most_rows;) {
      const std::size_t from = fed_;
      fed_ = std::min(text.find_first_of(separators_, from), text.size() - 1) + 1;
      if (from == cell_start_ && text[from] == '\n' && row_.empty()) ++cell_start_;
      csv_parse(&parser_, &text[from], fed_ - from, end_cell, end_row, this);
      if (cells_ > kMaxCells)
        fail({source_, from, 1}, fmt::format("the file is over the limit of {} cells", kMaxCells));
    }
    const std::string rest = trimmed(std::string_view(text).substr(cell_start_));
    const bool quote_is_open = rest.starts_with('"') && std::ranges::count(rest, '"') % 2 == 1;
    if (fed_ == text.size() && quote_is_open) unclosed_ = {source_, cell_start_, 1};
    csv_fini(&parser_, end_cell, end_row, this);
    return std::move(rows_);
  }

  /// Where a quote opens that swallows the rest of the file, if one does.
  const Location& unclosed() const { return unclosed_; }

 private:
  static void end_cell(void* bytes, std::size_t size, void* splitter) {
    auto& self = *static_cast<Splitter*>(splitter);
    const std::size_t start = std::exchange(self.cell_start_, self.fed_);
    const std::string text = size == 0 ? "" : trimmed({static_cast<const char*>(bytes), size});
    self.row_.push_back({.kind = Node::Kind::scalar,
                         .where = {self.source_, start, std::max<std::size_t>(size, 1)},
                         .text = text});
    ++self.cells_;
  }

  static void end_row(int /*terminator*/, void* splitter) {
    auto& self = *static_cast<Splitter*>(splitter);
    Row row = std::exchange(self.row_, {});
    if (std::ranges::any_of(row, [](const Node& cell) { return !cell.text.empty(); }))
      self.rows_.push_back(std::move(row));
  }

  SourcePtr source_;
  std::string separators_;
  csv_parser parser_{};
  std::size_t fed_ = 0;
  std::size_t cell_start_ = 0;
  std::size_t cells_ = 0;
  Row row_;
  std::vector<Row> rows_;
  Location unclosed_;
};

std::string column_name(const Node& cell) {
  std::string name;
  for (const char c : cell.text) name += c == ' ' ? '_' : g_ascii_tolower(c);
  return name;
}

auto find_header(const std::vector<Row>& rows, const Names& names) {
  return std::ranges::find_if(rows, [&](const Row& row) {
    return std::ranges::any_of(
        row, [&](const Node& cell) { return std::ranges::count(names, column_name(cell)) > 0; });
  });
}

/// The one that gives the header most columns.
char find_separator(const SourcePtr& source, const Names& header_names) {
  char best = ',';
  std::size_t most_columns = 0;
  for (const char separator : {',', ';', '\t', '|'}) {
    const std::vector<Row> rows = Splitter(source, separator).split(0, kHeaderWithin);
    const auto header = find_header(rows, header_names);
    if (header == rows.end() || header->size() <= most_columns) continue;
    most_columns = header->size();
    best = separator;
  }
  return best;
}

Node as_map(const Row& row, const std::vector<Node>& columns, Diagnostics& diagnostics) {
  Node map{.kind = Node::Kind::map, .where = row.front().where};
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (row[i].text.empty()) continue;
    if (i < columns.size() && !columns[i].text.empty()) {
      map.items.emplace_back(row[i]).key = columns[i].text;
    } else {
      diagnostics.error(row[i].where, "this cell is in a column with no name",
                        "name the column, or quote text that holds the separator");
    }
  }
  return map;
}

}  // namespace

Spreadsheet read_csv(const std::filesystem::path& path, const Names& header_names, Diagnostics& diagnostics) {
  const SourcePtr source = read_legacy_source(path, diagnostics);
  const std::string& text = source->text;
  const bool declared = text.starts_with("sep=") && text.size() > 5 && text[5] == '\n';
  Splitter splitter(source, declared ? text[4] : find_separator(source, header_names));
  const std::vector<Row> rows = splitter.split(declared ? 6 : 0);
  if (splitter.unclosed().source) fail(splitter.unclosed(), "this quote is never closed");
  if (rows.empty()) fail({source, 0, 1}, "the file is empty");
  const auto header = find_header(rows, header_names);
  if (header == rows.end())
    fail(rows.front().front().where, "there is no header",
         "one column must be named " + either(header_names));
  if (header != rows.begin())
    diagnostics.note(rows.front().front().where, "what stands above the header is not used");

  Spreadsheet sheet;
  for (Node column : *header) {
    column.text = column_name(column);
    if (!column.text.empty() && std::ranges::count(sheet.columns, column.text, &Node::text) > 0) {
      fail(column.where, fmt::format("two columns are named '{}'", column.text));
    }
    sheet.columns.push_back(std::move(column));
  }
  for (auto row = header + 1; row != rows.end(); ++row)
    sheet.rows.push_back(as_map(*row, sheet.columns, diagnostics));
  std::erase_if(sheet.columns, [](const Node& column) { return column.text.empty(); });
  return sheet;
}

}  // namespace hustings
