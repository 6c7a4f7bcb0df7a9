#include "generator/translate/worksheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glib.h>

#include <algorithm>
#include <map>
#include <set>

#include "generator/base/text.hpp"
#include "generator/formats/sheets/csv_writer.hpp"
#include "generator/formats/sheets/spreadsheet.hpp"

namespace hustings {
namespace {

constexpr const char* kStale = "stale";

std::string as_lines(const Names& lines) { return fmt::format("{}", fmt::join(lines, "\n")); }

/// Spreadsheets drop tabs, so the cells show this instead.
constexpr std::string_view kTabSign = "\u21E5";

std::string without_tabs(const std::string& text) { return replaced(text, "\t", kTabSign); }

/// The reader trims each cell.
bool reads_the_same(const std::string& cell, const std::string& text) {
  return trimmed(without_tabs(cell)) == trimmed(without_tabs(text));
}

/// A charset that lacks a character saves it as a question mark.
bool has_lost_characters(const PoEntry& entry, const std::string& stored) {
  if (const std::size_t run = entry.text.find("??"); run != std::string::npos) {
    const std::size_t after = std::min(entry.text.find_first_not_of('?', run), entry.text.size());
    const bool ends_a_question = has_letters(entry.text.substr(0, run)) &&
                                 !g_ascii_isalpha(entry.text[after]) &&
                                 entry.text.find("??", after) == std::string::npos;
    if (!ends_a_question) return (entry.source + stored).find("??") == std::string::npos;
  }
  const char* known = stored.c_str();
  const char* given = entry.text.c_str();
  for (; *known != '\0' && *given != '\0';
       known = g_utf8_offset_to_pointer(known, 1), given = g_utf8_offset_to_pointer(given, 1)) {
    const bool is_lost = *given == '?' && g_utf8_get_char(known) > 0xFFU;
    if (!is_lost && g_utf8_get_char(known) != g_utf8_get_char(given)) return false;
  }
  return *known == *given && entry.text != stored;
}

void require_columns(const Row& header) {
  std::set<std::string> names;
  for (const Node& cell : header) {
    if (!cell.text.empty() && !names.insert(column_name(cell)).second)
      fail(cell.where, fmt::format("two columns are named '{}'", column_name(cell)));
  }
  for (const char* name : {"id", "source"}) {
    if (!names.contains(name))
      fail(header.front().where, fmt::format("the column '{}' is missing", name), "keep the exported header");
  }
}

/// The cells that are not blank, each under its column's name.
Node by_column(const Spreadsheet& sheet, const Row& row) {
  Node map{.kind = Node::Kind::map, .where = row.front().where};
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (row[i].text.empty()) continue;
    if (const Diagnostic* fault = sheet.fault_of(row[i])) throw Error(*fault);
    if (i >= sheet.header.size() || sheet.header[i].text.empty())
      fail(row[i].where, "this cell is in a column with no name",
           "name the column, or quote text that holds the separator");
    map.items.push_back(row[i]);
    map.items.back().key = column_name(sheet.header[i]);
  }
  return map;
}

PoEntry read_row(const Node& row, const std::map<std::string, const PoEntry*>& stored) {
  const auto cell = [&](const char* name) {
    return row.find(name) == nullptr ? "" : replaced(unguarded(row.find(name)->text), kTabSign, "\t");
  };
  if (cell("id").empty()) fail(row.where, "this row has no id");
  PoEntry entry{cell("id"), cell("source"), cell("translation"), lower_case(cell("status")) == kStale};
  entry.where = row.find("translation") == nullptr ? row.where : row.find("translation")->where;
  if (!cell("comment").empty()) entry.comments = {cell("comment")};
  if (entry.fuzzy) entry.previous = cell("previous_source");
  const auto known = stored.find(entry.context);
  if (has_lost_characters(entry, known == stored.end() ? "" : known->second->text))
    fail(entry.where,
         fmt::format("the entry '{}' has question marks where it had other characters", entry.context),
         "save the file as CSV UTF-8, or as XLSX");
  if (known == stored.end()) return entry;

  const PoEntry& old = *known->second;
  entry.flags = old.flags;
  if (reads_the_same(entry.source, old.source)) entry.source = old.source;
  if (reads_the_same(cell("comment"), as_lines(old.comments))) entry.comments = old.comments;
  if (reads_the_same(entry.text, old.text)) {
    entry.text = old.text;
  } else {
    entry.fuzzy = false;
  }
  return entry;
}

}  // namespace

std::string write_worksheet(const PoFile& catalogue) {
  std::vector<Names> rows{{"id", "source", "translation", "status", "previous source", "comment", "notes"}};
  for (const PoEntry& entry : catalogue.entries) {
    if (entry.obsolete) continue;
    rows.push_back({entry.context, entry.source, entry.text, entry.fuzzy ? kStale : "", entry.previous,
                    as_lines(entry.comments), as_lines(entry.notes)});
    std::ranges::transform(rows.back(), rows.back().begin(), without_tabs);
  }
  return write_csv(rows, true);
}

PoFile read_worksheet(const FileSystem& files, const std::filesystem::path& path, const PoFile& stored,
                      Diagnostics& diagnostics) {
  const auto find_header = [](const std::vector<Row>& rows) { return row_with_any(rows, {"translation"}); };
  const Spreadsheet sheet =
      read_spreadsheets(files, path, {find_header, "one column must be named translation"}, diagnostics)
          .front();
  require_columns(sheet.header);
  std::map<std::string, const PoEntry*> by_id;
  for (const PoEntry& entry : stored.entries) by_id.emplace(entry.context, &entry);
  PoFile catalogue;
  for (const Row& row : sheet.rows)
    diagnostics.attempt([&] { catalogue.entries.push_back(read_row(by_column(sheet, row), by_id)); });
  return catalogue;
}

}  // namespace hustings
