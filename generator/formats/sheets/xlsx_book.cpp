#include "generator/formats/sheets/xlsx_book.hpp"

#include <glib.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <utility>

#include "generator/base/text.hpp"
#include "generator/formats/sheets/cell_format.hpp"
#include "generator/formats/sheets/grid_builder.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

/// XML cannot hold control characters, so a workbook writes them as `_x000D_`.
std::string unescaped(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    unsigned code = 0;
    const bool is_escape = text.size() >= 7 && text.starts_with("_x") && text[6] == '_' &&
                           std::from_chars(&text[2], &text[6], code, 16).ptr == &text[6] && code > 0 &&
                           g_unichar_validate(code) != FALSE;
    std::array<char, 8> bytes{text.front()};
    if (is_escape) g_unichar_to_utf8(code, bytes.data());
    if (bytes.front() != '\r') plain += bytes.data();
    text.remove_prefix(is_escape ? 7 : 1);
  }
  return plain;
}

bool is_on(pugi::xml_node run, const char* style) {
  const pugi::xml_node flag = run.child("rPr").child(style);
  return !flag.empty() && flag.attribute("val").as_bool(true);
}

struct Relation {
  std::string kind;
  std::string part;
};

/// By id.
std::map<std::string, Relation> relations_of(XmlArchive& book, const fs::path& part) {
  std::map<std::string, Relation> relations;
  const pugi::xml_document file =
      book.open(part.parent_path() / "_rels" / (part.filename().string() + ".rels"));
  for (const pugi::xml_node each : file.child("Relationships").children("Relationship")) {
    const std::string typed = replaced(each.attribute("Target").value(), "\\", "/");
    const fs::path target = (part.parent_path() / typed).lexically_normal();
    relations[each.attribute("Id").value()] = {fs::path(each.attribute("Type").value()).filename(),
                                               target.relative_path()};
  }
  return relations;
}

}  // namespace

XlsxBook::XlsxBook(const fs::path& path, std::string bytes) : file_(path, std::move(bytes)) {
  std::string main_part = "xl/workbook.xml";
  for (const auto& relation : relations_of(file_, "")) {
    if (relation.second.kind == "officeDocument") main_part = relation.second.part;
  }
  std::map<std::string, Relation> relations = relations_of(file_, main_part);
  for (const auto& [id, relation] : relations) {
    if (!file_.has(relation.part)) continue;  // Some programs name a part that they had no need to write.
    if (relation.kind == "styles") read_styles(relation.part);
    if (relation.kind != "sharedStrings") continue;
    const pugi::xml_document strings = file_.open(relation.part);
    for (const pugi::xml_node string : strings.child("sst").children("si"))
      strings_.push_back(text_of(string));
  }
  const pugi::xml_document book = file_.open(main_part);
  from_1904_ = book.child("workbook").child("workbookPr").attribute("date1904").as_bool();
  for (const pugi::xml_node sheet : book.child("workbook").child("sheets").children("sheet")) {
    for (const pugi::xml_attribute link : sheet.attributes()) {
      if (!std::string_view(link.name()).ends_with(":id") || relations[link.value()].kind != "worksheet")
        continue;
      tabs_.push_back({sheet.attribute("name").value(), relations[link.value()].part,
                       std::string_view(sheet.attribute("state").as_string("visible")) != "visible"});
    }
  }
}

void XlsxBook::read_styles(const std::string& part) {
  const pugi::xml_document file = file_.open(part);
  std::map<int, std::string> own;
  for (const pugi::xml_node format : file.child("styleSheet").child("numFmts").children("numFmt"))
    own[format.attribute("numFmtId").as_int()] =
        std::string(format.attribute("formatCode").value()).substr(0, 256);
  for (const pugi::xml_node style : file.child("styleSheet").child("cellXfs").children("xf")) {
    const int id = style.attribute("numFmtId").as_int();
    formats_.push_back(own.contains(id) ? NumberFormat{own[id]} : built_in_format(id));
  }
}

std::optional<NumberFormat> XlsxBook::format_of(std::size_t style) const {
  return style < formats_.size() ? formats_[style] : built_in_format(0);
}

std::string XlsxBook::text_of(pugi::xml_node string) {
  std::vector<StyledRun> runs;
  for (const pugi::xml_node run : string.children("r"))
    runs.push_back({unescaped(run.child("t").text().get()), is_on(run, "b"), is_on(run, "i")});
  return unescaped(string.child("t").text().get()) + markup_of(runs);
}

}  // namespace hustings
