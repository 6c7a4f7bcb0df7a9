// The sheets of Excel's workbooks, which store a number with its format.

#include "generator/formats/sheets/grid_builder.hpp"
#include "generator/formats/sheets/xlsx_book.hpp"

namespace hustings {
namespace {

Address address_of(std::string_view name) {
  Address address;
  for (const char c : name.substr(0, 12)) {
    if (c >= 'A' && c <= 'Z') address.column = address.column * 26 + static_cast<std::size_t>(c - 'A' + 1);
    if (c >= '0' && c <= '9') address.row = address.row * 10 + static_cast<std::size_t>(c - '0');
  }
  return address;
}

SheetCell read_number(pugi::xml_node cell, const XlsxBook& book) {
  const pugi::xml_text value = cell.child("v").text();
  const auto format = book.format_of(cell.attribute("s").as_ullong());
  const auto shown =
      format ? show_number(value.as_double(), format->code, book.dates_from_1904()) : std::nullopt;
  if (!shown) {
    return {value.get(), "cannot tell how this cell shows its number",
            "format the cell as text, and type it again"};
  }
  if (!format->follows_computer) return {.text = *shown, .number = value.as_double()};
  return {.text = *shown,
          .hint = "give the cell a date format of its own, or format it as text",
          .note = "this date's form depends on the computer, and is printed as in the US, month first",
          .number = value.as_double()};
}

SheetCell read_cell(pugi::xml_node cell, XlsxBook& book) {
  const std::string_view type = cell.attribute("t").as_string("n");
  const pugi::xml_text value = cell.child("v").text();
  if (type == "inlineStr") return {XlsxBook::text_of(cell.child("is"))};
  if (value.empty() && type != "str" && !cell.child("f").empty()) {
    return {std::string("=") + cell.child("f").text().get(), "this formula has no saved result",
            "open the file in a spreadsheet, and save it"};
  }
  if (value.empty()) return {};
  if (type == "s") {
    if (value.as_ullong() >= book.shared_strings().size()) book.file().refuse("a cell's text is missing");
    return {book.shared_strings()[value.as_ullong()]};
  }
  if (type == "b") return {value.as_bool() ? "TRUE" : "FALSE"};
  if (type == "e") return {value.get(), "this cell's formula gives an error"};
  return type == "n" ? read_number(cell, book) : SheetCell{value.get()};
}

Grid read_sheet(XlsxBook& book, const XlsxBook::Tab& tab) {
  const pugi::xml_document file = book.file().open(tab.part);
  GridBuilder grid(book.file());
  Address at;
  for (const pugi::xml_node row : file.child("worksheet").child("sheetData").children("row")) {
    at = {row.attribute("r").as_ullong(at.row + 1), 0};
    for (const pugi::xml_node cell : row.children("c")) {
      at.column =
          cell.attribute("r").empty() ? at.column + 1 : address_of(cell.attribute("r").value()).column;
      grid.put(at, read_cell(cell, book));
    }
    if (row.attribute("hidden").as_bool()) grid.note_hidden(at.row);
  }
  for (const pugi::xml_node merged : file.child("worksheet").child("mergeCells").children("mergeCell")) {
    const Names corners = split(merged.attribute("ref").value(), ":");
    grid.fill_down(address_of(corners.front()), address_of(corners.back()).row);
  }
  return grid.finish(tab.name);
}

}  // namespace

Workbook open_xlsx(const std::filesystem::path& path, std::string bytes) {
  const auto book = std::make_shared<XlsxBook>(path, std::move(bytes));
  Workbook opened;
  for (const XlsxBook::Tab& tab : book->tabs())
    opened.sheets.push_back({tab.name, tab.hidden, [book, tab] { return read_sheet(*book, tab); }});
  return opened;
}

}  // namespace hustings
