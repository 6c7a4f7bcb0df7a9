#include "generator/formats/sheets/spreadsheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "generator/base/files.hpp"
#include "generator/base/text.hpp"
#include "generator/formats/setting.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

std::string ending_of(const fs::path& path) { return lower_case(path.extension().string()); }

bool is_workbook(const fs::path& path) { return ending_of(path) == ".xlsx" || ending_of(path) == ".ods"; }

class Reader {
 public:
  Reader(const FileSystem& files, const fs::path& path, const SpreadsheetRequest& request,
         Diagnostics& diagnostics)
      : files_(files), path_(path), request_(request), diagnostics_(diagnostics) {}

  Spreadsheet read_delimited() const {
    if (!request_.sheets.empty())
      fail(request_.sheets.front().where,
           fmt::format("{} has no sheets, as only an .xlsx or .ods file does", path_.string()));
    const SourcePtr source =
        request_.encoding ? decode_source(path_, read_bytes(files_, path_, {}), request_.encoding->text)
                          : read_legacy_source(files_, path_, diagnostics_);
    const auto score = [&](const std::vector<Row>& rows) -> std::size_t {
      const HeaderPlace header = header_in(rows);
      return header.certainty == 0 ? 0 : header.certainty * kMaxCells + rows[header.row].size();
    };
    return under_header(read_csv(source, score), {});
  }

  std::vector<Spreadsheet> read_workbook() const {
    if (request_.encoding)
      diagnostics_.note(request_.encoding->where, "a workbook states its own encoding, so none is needed");
    const auto open = ending_of(path_) == ".ods" ? open_ods : open_xlsx;
    const Workbook book = open(path_, read_bytes(files_, path_, {}));
    if (request_.sheets.empty()) return {read_likeliest(book)};
    const Names names = names_of(book);
    std::vector<Spreadsheet> sheets;
    for (const Node& wanted : request_.sheets) {
      if (wanted.as_text() == "all" && std::ranges::count(names, "all") == 0) return read_all(book);
      const Workbook::Sheet& sheet = book.sheets[wanted.as_choice(names, "sheet")];
      if (std::ranges::count(sheets, sheet.name, &Spreadsheet::name) == 0)
        sheets.push_back(under_header(sheet.read(), sheet.name));
    }
    return sheets;
  }

 private:
  static Names names_of(const Workbook& book) {
    Names names(book.sheets.size());
    std::ranges::transform(book.sheets, names.begin(), &Workbook::Sheet::name);
    return names;
  }

  HeaderPlace header_in(const std::vector<Row>& rows) const {
    if (rows.empty()) return {};
    return request_.header.empty() ? request_.find_header(rows) : HeaderPlace{0, 1};
  }

  /// The first of those whose header is surest, with visible sheets before hidden ones.
  Spreadsheet read_likeliest(Workbook book) const {
    Names others = names_of(book);
    std::ranges::stable_partition(book.sheets, [](const Workbook::Sheet& each) { return !each.hidden; });
    Grid best;
    std::string name;
    std::size_t best_certainty = 0;
    for (const Workbook::Sheet& sheet : book.sheets) {
      if (best_certainty == kSurestHeader) break;
      Grid grid = sheet.read();
      const std::size_t certainty = header_in(grid.rows).certainty;
      if (certainty <= best_certainty && !best.rows.empty()) continue;
      best = std::move(grid);
      name = sheet.name;
      best_certainty = certainty;
    }
    std::erase(others, name);
    if (!others.empty() && best_certainty > 0) {
      diagnostics_.note({},
                        fmt::format("the sheet '{}' of {} is read, and not: {}", name, path_.string(),
                                    fmt::join(others, ", ")),
                        request_.sheets_hint);
    }
    return under_header(std::move(best), name);
  }

  std::vector<Spreadsheet> read_all(const Workbook& book) const {
    std::vector<Spreadsheet> sheets;
    Names passed_over;
    for (const Workbook::Sheet& sheet : book.sheets) {
      Grid grid = sheet.hidden ? Grid() : sheet.read();
      const HeaderPlace header = header_in(grid.rows);
      const std::size_t first_row = request_.header.empty() ? header.row + 1 : 0;
      if (header.certainty > 0 && first_row < grid.rows.size()) {
        sheets.push_back(under_header(std::move(grid), sheet.name));
      } else if (sheet.hidden || !grid.rows.empty()) {
        passed_over.push_back(
            fmt::format("{} ({})", sheet.name, sheet.hidden ? "hidden" : "no header with rows under it"));
      }
    }
    if (sheets.empty())
      fail({}, fmt::format("no visible sheet of {} has a header with rows under it", path_.string()),
           request_.header_hint);
    if (!passed_over.empty())
      diagnostics_.note({}, fmt::format("these sheets of {} are not read: {}", path_.string(),
                                        fmt::join(passed_over, ", ")));
    return sheets;
  }

  Spreadsheet under_header(Grid grid, const std::string& name) const {
    std::vector<Row>& rows = grid.rows;
    if (rows.empty())
      fail({make_source(path_.string(), ""), 0, 1},
           name.empty() ? "the file is empty" : fmt::format("the sheet '{}' is empty", name));
    for (const Diagnostic& note : grid.notes) diagnostics_.add(note);
    const std::string file = rows.front().front().where.source->name;
    const bool is_delimited = !is_workbook(path_);
    if (!request_.header.empty())
      return {name,
              request_.header,
              std::move(rows),
              std::move(grid.faults),
              std::move(grid.numbers),
              is_delimited,
              file};
    const HeaderPlace place = header_in(rows);
    const Location& start = rows.front().front().where;
    if (place.certainty == 0) fail(start, "there is no header row", request_.header_hint);
    if (place.row > 0) diagnostics_.note(start, "what stands above the header is not used");
    Row header = std::move(rows[place.row]);
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(place.row) + 1);
    return {name,
            std::move(header),
            std::move(rows),
            std::move(grid.faults),
            std::move(grid.numbers),
            is_delimited,
            file};
  }

  const FileSystem& files_;
  const fs::path& path_;
  const SpreadsheetRequest& request_;
  Diagnostics& diagnostics_;
};

}  // namespace

const Diagnostic* Spreadsheet::fault_of(const Node& cell) const {
  const auto fault = faults.find(cell.where.offset);
  return fault == faults.end() || cell.text.empty() || is_from_setting(cell.where) ? nullptr : &fault->second;
}

std::optional<double> Spreadsheet::number_of(const Node& cell) const {
  const auto number = numbers.find(cell.where.offset);
  if (number == numbers.end() || is_from_setting(cell.where)) return std::nullopt;
  return number->second;
}

std::string column_name(const Node& cell) {
  const bool is_ascii =
      std::ranges::all_of(cell.text, [](char c) { return static_cast<unsigned char>(c) < 0x80U; });
  std::string name(trimmed(is_ascii ? lower_case(cell.text) : folded(cell.text)));
  std::ranges::replace_if(name, [](char c) { return c == ' ' || c == '\n'; }, '_');
  return name;
}

bool is_spreadsheet(const fs::path& path) {
  return ending_of(path) == ".csv" || ending_of(path) == ".tsv" || is_workbook(path);
}

/// A title above the header can be the very word that a header has, so a row of one cell gives way to a wider
/// one.
HeaderPlace row_with_any(const std::vector<Row>& rows, const Names& column_names) {
  const auto is_header = [&](const Row& row) {
    return std::ranges::any_of(
        row, [&](const Node& cell) { return std::ranges::count(column_names, column_name(cell)) > 0; });
  };
  const auto is_wide = [](const Row& row) {
    return std::ranges::count_if(row, [](const Node& cell) { return !cell.text.empty(); }) > 1;
  };
  const auto first = std::ranges::find_if(rows, is_header);
  if (first == rows.end()) return {};
  const auto wide = std::find_if(first, rows.end(), is_wide);
  const auto header = wide != rows.end() && is_header(*wide) ? wide : first;
  return {static_cast<std::size_t>(header - rows.begin()), kSurestHeader};
}

std::vector<Spreadsheet> read_spreadsheets(const FileSystem& files, const fs::path& path,
                                           const SpreadsheetRequest& request, Diagnostics& diagnostics) {
  const Reader reader(files, path, request, diagnostics);
  if (is_workbook(path)) return reader.read_workbook();
  std::vector<Spreadsheet> sheets;
  sheets.push_back(reader.read_delimited());
  return sheets;
}

void require_no_overrun(const Spreadsheet& sheet, const Row& row) {
  if (!sheet.is_delimited || row.size() <= sheet.header.size()) return;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const bool has_name = i < sheet.header.size() && !sheet.header[i].text.empty();
    if (!has_name && !row[i].text.empty())
      fail(row[i].where, "this cell is in a column with no name",
           "name the column, or quote text that holds the separator");
  }
}

}  // namespace hustings
