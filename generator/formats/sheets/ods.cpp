// The sheets of OpenDocument workbooks, as LibreOffice and Google Sheets save them.

#include <algorithm>

#include "generator/formats/sheets/grid_builder.hpp"

namespace hustings {
namespace {

constexpr int kMaxNesting = 32;
constexpr std::size_t kMostRepeats = 1'048'576;

/// The value of an attribute, whatever prefix the file gives its name.
std::string_view attribute(pugi::xml_node node, std::string_view name) {
  for (const pugi::xml_attribute each : node.attributes()) {
    const std::string_view own = each.name();
    if (own.substr(own.find(':') + 1) == name) return each.value();
  }
  return {};
}

std::size_t count_in(pugi::xml_node node, std::string_view name, std::int64_t most = kMostRepeats) {
  return static_cast<std::size_t>(
      std::clamp<std::int64_t>(whole_number(attribute(node, name)).value_or(1), 1, most));
}

/// LibreOffice marks an error with a second attribute of the same name.
bool is_error(pugi::xml_node cell) {
  return std::ranges::any_of(cell.attributes(), [](const pugi::xml_attribute& each) {
    return std::string_view(each.name()).ends_with(":value-type") &&
           std::string_view(each.value()) == "error";
  });
}

class OdsBook {
 public:
  OdsBook(const std::filesystem::path& path, std::string bytes)
      : file_(path, std::move(bytes)), content_(file_.open("content.xml", pugi::parse_ws_pcdata)) {
    if (sheets().empty()) file_.refuse("it is not a spreadsheet");
    for (const pugi::xml_node style : content_.document_element().child("automatic-styles").children("style"))
      styles_[attribute(style, "name")] = style;
  }

  const XmlArchive& file() const { return file_; }
  pugi::xml_node sheets() const { return content_.document_element().child("body").child("spreadsheet"); }

  /// A property in a section, such as `text-properties`, of the style that a node names.
  std::string_view property(pugi::xml_node node, const char* section, std::string_view name) const {
    const auto style = styles_.find(attribute(node, "style-name"));
    return style == styles_.end() ? "" : attribute(style->second.child(section), name);
  }

 private:
  XmlArchive file_;
  pugi::xml_document content_;
  std::map<std::string_view, pugi::xml_node> styles_;
};

class SheetReader {
 public:
  explicit SheetReader(const OdsBook& book) : book_(book), grid_(book.file()) {}

  Grid read(pugi::xml_node sheet) {
    read_rows(sheet, 0);
    for (const auto& [first, last_row] : merged_) grid_.fill_down(first, last_row);
    return grid_.finish(std::string(attribute(sheet, "name")));
  }

 private:
  /// Rows may stand in groups, such as those that repeat on each printed page.
  void read_rows(pugi::xml_node parent, int depth) {
    if (depth > kMaxNesting) book_.file().refuse("its rows are damaged");
    for (const pugi::xml_node child : parent.children()) {
      const std::string_view name = child.name();
      if (name == "table-row") read_row(child);
      if (name == "table-row-group" || name == "table-header-rows" || name == "table-rows")
        read_rows(child, depth + 1);
    }
  }

  void read_row(pugi::xml_node row) {
    std::vector<std::pair<std::size_t, SheetCell>> filled;  // By column.
    std::size_t column = 1;
    for (const pugi::xml_node cell : row.children()) {
      const bool is_covered = std::string_view(cell.name()) == "covered-table-cell";
      if (!is_covered && std::string_view(cell.name()) != "table-cell") continue;
      const std::size_t repeats = count_in(cell, "number-columns-repeated");
      const SheetCell shown = is_covered ? SheetCell() : read_cell(cell);
      for (std::size_t i = 0; i < repeats && !trimmed(shown.text).empty(); ++i) {
        grid_.put({row_, column + i}, shown);
        filled.emplace_back(column + i, shown);
      }
      const std::size_t rows = count_in(cell, "number-rows-spanned");
      if (rows > 1) merged_.emplace_back(Address{row_, column}, row_ + rows - 1);
      column += repeats;
    }
    const std::size_t repeats = count_in(row, "number-rows-repeated");
    const std::string_view visibility = attribute(row, "visibility");
    for (std::size_t i = 0; i < repeats && !filled.empty(); ++i) {
      for (const auto& [place, cell] : filled) {
        if (i > 0) grid_.put({row_ + i, place}, cell);
      }
      if (visibility == "collapse" || visibility == "filter") grid_.note_hidden(row_ + i);
    }
    row_ += repeats;
  }

  /// The file holds what each cell shows, so no number needs formatting.
  SheetCell read_cell(pugi::xml_node cell) const {
    std::vector<StyledRun> runs;
    for (const pugi::xml_node paragraph : cell.children("p")) {
      if (!runs.empty()) runs.back().text += '\n';
      add_runs(paragraph, {}, 0, runs);
    }
    const std::string text = markup_of(runs);
    if (is_error(cell)) return {text.empty() ? "#ERROR" : text, "this cell's formula gives an error"};
    if (!cell.child("p").empty()) return {.text = text, .number = decimal_number(attribute(cell, "value"))};
    for (const char* name : {"string-value", "value", "date-value", "time-value", "boolean-value"}) {
      if (!attribute(cell, name).empty()) return {std::string(attribute(cell, name))};
    }
    const std::string formula(attribute(cell, "formula"));
    if (formula.empty() || !attribute(cell, "value-type").empty()) return {};
    return {formula, "this formula has no saved result", "open the file in a spreadsheet, and save it"};
  }

  void add_runs(pugi::xml_node parent, StyledRun style, int depth, std::vector<StyledRun>& runs) const {
    constexpr int kMostSpaces = 100;
    if (depth > kMaxNesting) book_.file().refuse("a cell is damaged");
    const std::string_view weight = book_.property(parent, "text-properties", "font-weight");
    const std::string_view slant = book_.property(parent, "text-properties", "font-style");
    if (!weight.empty()) style.bold = weight == "bold" || whole_number(weight) >= 600;
    if (!slant.empty()) style.italic = slant != "normal";
    for (const pugi::xml_node child : parent.children()) {
      const std::string_view name = child.name();
      std::string text = child.value();
      if (name == "s") text = std::string(count_in(child, "c", kMostSpaces), ' ');
      if (name == "tab") text = "\t";
      if (name == "line-break") text = "\n";
      if (!text.empty()) {
        runs.push_back({text, style.bold, style.italic});
      } else if (name != "annotation") {
        add_runs(child, style, depth + 1, runs);
      }
    }
  }

  const OdsBook& book_;
  GridBuilder grid_;
  std::size_t row_ = 1;
  std::vector<std::pair<Address, std::size_t>> merged_;  // Each with its last row.
};

}  // namespace

Workbook open_ods(const std::filesystem::path& path, std::string bytes) {
  const auto book = std::make_shared<const OdsBook>(path, std::move(bytes));
  Workbook opened;
  for (const pugi::xml_node sheet : book->sheets().children("table")) {
    const bool is_hidden = book->property(sheet, "table-properties", "display") == "false";
    const auto read = [book, sheet] { return SheetReader(*book).read(sheet); };
    opened.sheets.push_back({std::string(attribute(sheet, "name")), is_hidden, read});
  }
  return opened;
}

}  // namespace hustings
