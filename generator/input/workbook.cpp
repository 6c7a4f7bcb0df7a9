#include "generator/input/workbook.hpp"

#include <fmt/core.h>
#include <glib.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <map>
#include <utility>

#include "generator/input/cell_format.hpp"
#include "generator/input/files.hpp"
#include "generator/input/handle.hpp"
#include "generator/input/spreadsheet.hpp"
#include "generator/input/text.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxUnpacked = std::size_t{256} << 20U;

/// Some programs write `x:row` for `row`.
class PrefixDropper final : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    if (const char* colon = std::strchr(node.name(), ':')) node.set_name(std::string(colon + 1).c_str());
    return true;
  }
};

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

std::string stars_for(pugi::xml_node run) {
  const auto is_on = [&](const char* name) {
    const pugi::xml_node flag = run.child("rPr").child(name);
    return !flag.empty() && flag.attribute("val").as_bool(true);
  };
  return std::string(is_on("b") ? "**" : "") + (is_on("i") ? "*" : "");
}

struct Relation {
  std::string kind;
  std::string part;
};

/// By id.
std::map<std::string, Relation> relations_of(Workbook& book, const fs::path& part) {
  std::map<std::string, Relation> relations;
  const pugi::xml_document file =
      book.open(part.parent_path() / "_rels" / (part.filename().string() + ".rels"));
  for (const pugi::xml_node each : file.child("Relationships").children("Relationship")) {
    const fs::path target = (part.parent_path() / each.attribute("Target").value()).lexically_normal();
    relations[each.attribute("Id").value()] = {fs::path(each.attribute("Type").value()).filename(),
                                               target.relative_path()};
  }
  return relations;
}

}  // namespace

Workbook::Workbook(const fs::path& path) : name_(path.string()), bytes_(read_bytes(path, {})) {
  zip_source_t* source = zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, nullptr);
  zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, nullptr);
  if (archive == nullptr) {
    zip_source_free(source);
    refuse("it is damaged, has a password, or is in another format; save it again as .xlsx");
  }
  archive_.reset(archive, zip_discard);

  std::string main_part = "xl/workbook.xml";
  for (const auto& relation : relations_of(*this, "")) {
    if (relation.second.kind == "officeDocument") main_part = relation.second.part;
  }
  std::map<std::string, Relation> relations = relations_of(*this, main_part);
  for (const auto& [id, relation] : relations) {
    if (relation.kind == "styles") read_styles(relation.part);
    if (relation.kind != "sharedStrings") continue;
    const pugi::xml_document strings = open(relation.part);
    for (const pugi::xml_node string : strings.child("sst").children("si"))
      strings_.push_back(text_of(string));
  }
  const pugi::xml_document book = open(main_part);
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

void Workbook::refuse(const std::string& cause) const {
  fail({}, fmt::format("cannot read {}: {}", name_, cause));
}

/// The sizes that an archive states are not trusted.
std::string Workbook::unpack(const std::string& part) {
  const Handle<zip_file_t, zip_fclose> file(zip_fopen(archive_.get(), part.c_str(), ZIP_FL_NOCASE));
  if (!file) refuse("it is not a whole workbook, as it lacks " + part);
  std::string bytes;
  std::string chunk(std::size_t{1} << 16U, '\0');
  for (;;) {
    const zip_int64_t count = zip_fread(file.get(), chunk.data(), chunk.size());
    if (count < 0) refuse(part + " is damaged");
    if (count == 0) return bytes;
    unpacked_ += static_cast<std::size_t>(count);
    if (unpacked_ > kMaxUnpacked)
      refuse(fmt::format("it unpacks to over the limit of {} MB", kMaxUnpacked >> 20U));
    bytes.append(chunk, 0, static_cast<std::size_t>(count));
  }
}

pugi::xml_document Workbook::open(const std::string& part) {
  constexpr std::size_t kMarksInCell = 10;  // Tags and attributes. Each takes far more memory than its text.
  const std::string bytes = unpack(part);
  if (std::cmp_greater(std::ranges::count_if(bytes, [](char c) { return c == '<' || c == '='; }),
                       kMarksInCell * kMaxCells))
    refuse(fmt::format("it is over the limit of {} cells", kMaxCells));
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (!parsed) refuse(fmt::format("{} is damaged ({})", part, parsed.description()));
  PrefixDropper dropper;
  document.traverse(dropper);
  return document;
}

void Workbook::read_styles(const std::string& part) {
  const pugi::xml_document file = open(part);
  std::map<int, std::string> own;
  for (const pugi::xml_node format : file.child("styleSheet").child("numFmts").children("numFmt"))
    own[format.attribute("numFmtId").as_int()] =
        std::string(format.attribute("formatCode").value()).substr(0, 256);
  for (const pugi::xml_node style : file.child("styleSheet").child("cellXfs").children("xf")) {
    const int id = style.attribute("numFmtId").as_int();
    formats_.push_back(own.contains(id) ? own[id] : built_in_format(id));
  }
}

std::optional<std::string> Workbook::format_of(std::size_t style) const {
  return style < formats_.size() ? formats_[style] : built_in_format(0);
}

std::string Workbook::text_of(pugi::xml_node string) {
  std::vector<std::pair<std::string, std::string>> runs;  // Stars and text.
  for (const pugi::xml_node run : string.children("r")) {
    if (runs.empty() || runs.back().first != stars_for(run)) runs.emplace_back(stars_for(run), "");
    runs.back().second += unescaped(run.child("t").text().get());
  }
  std::string text = unescaped(string.child("t").text().get());
  for (const auto& [stars, words] : runs) {
    const std::string_view core = trimmed(words);
    const std::size_t start =
        core.empty() ? words.size() : static_cast<std::size_t>(core.data() - words.data());
    const std::string_view mark = runs.size() > 1 && !core.empty() ? std::string_view(stars) : "";
    text +=
        fmt::format("{0}{1}{2}{1}{3}", words.substr(0, start), mark, core, words.substr(start + core.size()));
  }
  return text;
}

}  // namespace hustings
