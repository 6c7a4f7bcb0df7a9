#include "generator/translate/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "generator/input/csv_writer.hpp"
#include "generator/input/spreadsheet.hpp"
#include "generator/input/text.hpp"

namespace hustings {
namespace {

constexpr const char* kStale = "stale";

std::string as_lines(const Names& lines) { return fmt::format("{}", fmt::join(lines, "\n")); }

/// A spreadsheet may turn tabs into spaces, and the reader trims each cell.
bool reads_the_same(std::string a, std::string b) {
  std::ranges::replace(a, '\t', ' ');
  std::ranges::replace(b, '\t', ' ');
  return trimmed(a) == trimmed(b);
}

PoEntry read_row(const Node& row, const std::map<std::string, const PoEntry*>& stored) {
  const auto cell = [&](const char* name) {
    return row.find(name) == nullptr ? "" : unguarded(row.find(name)->text);
  };
  if (cell("id").empty()) fail(row.where, "this row has no id");
  PoEntry entry{cell("id"), cell("source"), cell("translation"), lower_case(cell("status")) == kStale};
  entry.where = row.find("translation") == nullptr ? row.where : row.find("translation")->where;
  if (!cell("comment").empty()) entry.comments = {cell("comment")};
  if (entry.fuzzy) entry.previous = cell("previous_source");
  const auto known = stored.find(entry.context);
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
  }
  return write_csv(rows, true);
}

PoFile read_worksheet(const std::filesystem::path& path, const PoFile& stored, Diagnostics& diagnostics) {
  const Spreadsheet sheet = read_spreadsheet(path, {"translation"}, diagnostics);
  for (const char* name : {"id", "source"}) {
    if (std::ranges::count(sheet.columns, name, &Node::text) == 0)
      fail(sheet.columns.front().where, fmt::format("the column '{}' is missing", name),
           "keep the exported header");
  }
  std::map<std::string, const PoEntry*> by_id;
  for (const PoEntry& entry : stored.entries) by_id.emplace(entry.context, &entry);
  PoFile catalogue;
  for (const Node& row : sheet.rows)
    diagnostics.attempt([&] { catalogue.entries.push_back(read_row(row, by_id)); });
  return catalogue;
}

}  // namespace hustings
