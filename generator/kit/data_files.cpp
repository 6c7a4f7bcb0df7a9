#include "generator/kit/data_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/formats/yaml.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

/// Where any key is a good one, a slip would make a value that nothing reads.
DataSetting::NewKeys new_keys_at(const std::string& file, const std::string& path) {
  const bool takes_any_key = file.starts_with("text/") || file == "glossary.yaml" ||
                             (file == "kit.yaml" && path.starts_with("numbers"));
  return takes_any_key ? DataSetting::NewKeys::refuse : DataSetting::NewKeys::add;
}

/// The row that a path names, with or without its sheet's name in front.
std::optional<PathStep> step_to_row(const Node& rows, const std::string& sheet, const Node& path) {
  const Node sheets{.kind = Node::Kind::map, .items = {{.key = sheet}}};
  const std::optional<PathStep> into_sheet = step_into(sheets, path, true);
  if (into_sheet && into_sheet->rest) {
    if (auto row = step_into(rows, *into_sheet->rest, true); row && row->rest) return row;
  }
  return step_into(rows, path, true);
}

std::optional<std::size_t> column_at(const Node& row, const std::optional<Node>& path) {
  const std::optional<PathStep> column = path ? step_into(row, *path, true) : std::nullopt;
  if (!column || column->rest) return std::nullopt;
  return column->item;
}

using Visit = std::function<void(const std::string& path, const Node& value)>;

/// `path` leads to `node`, and `pattern` is what is left to match.
void visit_matches(const Node& node, const std::string& path, const std::optional<Node>& pattern,
                   bool is_loose, const Visit& visit) {
  if (!pattern) {
    if (node.is_scalar()) visit(path, node);
    return;
  }
  const auto descend = [&](std::size_t item, const std::optional<Node>& rest) {
    const std::string name = name_in_path(node, item);
    visit_matches(node.items[item], path.empty() ? name : path + "." + name, rest, is_loose, visit);
  };
  const Node wildcards{.kind = Node::Kind::map, .items = {{.key = "*"}, {.key = "**"}}};
  const std::optional<PathStep> wildcard = step_into(wildcards, *pattern);
  if (!wildcard) {
    if (const std::optional<PathStep> step = step_into(node, *pattern, is_loose))
      descend(step->item, step->rest);
    return;
  }
  const bool is_run = wildcard->item == 1;
  if (is_run) visit_matches(node, path, wildcard->rest, is_loose, visit);
  for (std::size_t item = 0; item < node.items.size(); ++item)
    descend(item, is_run ? pattern : wildcard->rest);
}

}  // namespace

DataFiles::DataFiles(Folder folder, const Names& settings, std::map<std::string, SourcePtr> stand_ins)
    : folder_(std::move(folder)),
      stand_ins_(std::move(stand_ins)),
      has_rules_(folder_.files().kind_of(folder_.root() / kRulesFile) == FileSystem::Kind::file) {
  for (const std::string& setting : settings) uses_.push_back({DataSetting(setting)});
}

bool DataFiles::names_file(const DataKey& key, const fs::path& file) const {
  const fs::path wanted = file.lexically_normal();
  return (folder_.root() / key.file.text).lexically_normal() == wanted ||
         fs::path(key.file.text).lexically_normal() == wanted;
}

bool DataFiles::has_setting_for(const std::string& name) const {
  return std::ranges::any_of(
      uses_, [&](const Use& use) { return names_file(use.setting.key(), folder_.root() / name); });
}

void DataFiles::keep(File file) {
  const auto is_same = [&](const File& known) {
    return known.name == file.name && known.sheet == file.sheet;
  };
  if (std::ranges::none_of(files_, is_same)) files_.push_back(std::move(file));
}

std::optional<Node> DataFiles::find(const std::string& name, Diagnostics& diagnostics) {
  const auto stand_in = stand_ins_.find(name);
  const bool is_replaced = stand_in != stand_ins_.end();
  if (!is_replaced && !folder_.find(name)) return std::nullopt;
  Node file = parse_yaml(is_replaced ? stand_in->second : folder_.read(name));
  for (auto& [setting, sheets] : uses_) {
    if (!names_file(setting.key(), folder_.root() / name)) continue;
    sheets.emplace();
    if (is_replaced) continue;
    diagnostics.attempt([&, &own = setting] {
      if (const std::optional<Node> old = own.apply(file, new_keys_at(name, own.key().path.text)))
        replaced_[own.text().where.source.get()] = old->where;
    });
  }
  keep({name, {}, has_rules_ ? file : Node()});
  return file;
}

std::vector<DataFiles::CellChange> DataFiles::set_cells(const fs::path& file, const std::string& sheet,
                                                        Node rows) {
  std::vector<CellChange> changes;
  for (auto& [setting, sheets] : uses_) {
    if (!names_file(setting.key(), file)) continue;
    const std::optional<PathStep> row = step_to_row(rows, sheet, setting.key().path);
    const std::optional<std::size_t> column =
        row ? column_at(rows.items[row->item], row->rest) : std::nullopt;
    if (!column) continue;
    sheets.insert(sheet);
    changes.push_back({row->item, *column, setting.text()});
    Node& cell = rows.items[row->item].items[*column];
    replaced_[setting.text().where.source.get()] = cell.where;
    cell.text = setting.text().text;
  }
  const fs::path name = file.lexically_normal().lexically_relative(folder_.root().lexically_normal());
  keep({name.string(), sheet, std::move(rows), true});
  return changes;
}

std::vector<const DataFiles::File*> DataFiles::files_named(const DataKey& key) const {
  std::vector<const File*> named;
  Names known;
  for (const File& file : files_) {
    if (names_file(key, folder_.root() / file.name)) named.push_back(&file);
    if (std::ranges::count(known, file.name) == 0) known.push_back(file.name);
  }
  if (!named.empty()) return named;
  const bool is_implied = key.file.where.offset == key.path.where.offset;
  fail(key.file.where, fmt::format("this kit reads no {}", key.file.text),
       is_implied ? fmt::format("name the file first, as in {}:{}", known.front(), key.path.text)
                  : suggest(key.file.text, known));
}

void DataFiles::require_used(const Use& use) const {
  const DataKey& key = use.setting.key();
  if (use.sheets.size() > 1) {
    fail(key.path.where, fmt::format("several sheets of {} have such a cell", key.file.text),
         fmt::format("name one first, as in {}:{}.{}", key.file.text, *use.sheets.begin(), key.path.text));
  }
  if (!use.sheets.empty()) return;
  Node all_rows{.kind = Node::Kind::list};
  for (const File* deck : files_named(key)) {
    const Node& rows = deck->values;
    all_rows.items.insert(all_rows.items.end(), rows.items.begin(), rows.items.end());
    const std::optional<PathStep> row = step_to_row(rows, deck->sheet, key.path);
    if (!row) continue;
    if (!row->rest) fail(key.path.where, "this names a row, and no column", "a cell is ROW.COLUMN");
    fail_to_step(rows.items[row->item], name_in_path(rows, row->item), *row->rest);
  }
  fail_to_step(all_rows, key.file.text, key.path);
}

void DataFiles::require_settings_used(Diagnostics& diagnostics) const {
  for (const Use& use : uses_) diagnostics.attempt([&] { require_used(use); });
}

std::vector<DataFiles::Entry> DataFiles::values_at(const DataKey& key) const {
  std::vector<Entry> entries;
  const std::vector<const File*> files = files_named(key);
  for (const File* file : files) {
    const std::string prefix = file->name == kRulesFile ? "" : file->name + ":";
    const auto add = [&](const std::string& path, const Node& value) {
      if (std::ranges::count(entries, prefix + path, &Entry::key) > 0) return;
      Location where = value.where;
      for (auto old = replaced_.find(where.source.get()); old != replaced_.end();
           old = replaced_.find(where.source.get()))
        where = old->second;
      entries.push_back({prefix + path, value.text, where});
    };
    visit_matches(file->values, files.size() > 1 ? file->sheet : "", key.path, file->is_deck, add);
    if (file->sheet.empty()) continue;
    Node workbook{.kind = Node::Kind::map, .items = {file->values}};
    workbook.items.front().key = file->sheet;
    if (key.path.text.starts_with(file->sheet + ".")) visit_matches(workbook, "", key.path, true, add);
  }
  return entries;
}

}  // namespace hustings
