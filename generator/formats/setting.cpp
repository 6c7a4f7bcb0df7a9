#include "generator/formats/setting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/formats/sheets/spreadsheet.hpp"
#include "generator/formats/yaml.hpp"

namespace hustings {
namespace {

constexpr const char* kOption = "--set";

Node part_of(const Node& whole, std::size_t start, std::size_t length = std::string::npos) {
  Node part{.kind = Node::Kind::scalar, .where = whole.where, .text = whole.text.substr(start, length)};
  // A quoted key of a file is longer than its text.
  if (whole.where.length == whole.text.size())
    part.where = {whole.where.source, whole.where.offset + start, part.text.size()};
  return part;
}

Node first_name_of(const Node& path) { return part_of(path, 0, path.text.find('.')); }

std::optional<Node> rest_after(const Node& path, std::size_t end) {
  if (end >= path.text.size()) return std::nullopt;
  return part_of(path, end + 1);
}

/// The item with the longest name that starts the path, once both are `simplified`. It must be the only one.
std::optional<PathStep> step_by_name(const Node& parent, const Node& path,
                                     const std::function<std::string(const std::string&)>& simplified) {
  Names names;
  for (const Node& item : parent.items) {
    const Node* id = item.find("id");
    const std::string& name = parent.is_map() || id == nullptr ? item.key : id->text;
    names.push_back(simplified(name));
  }
  for (std::size_t end = path.text.size(); end != 0 && end != std::string::npos;
       end = path.text.rfind('.', end - 1)) {
    const std::string wanted = simplified(path.text.substr(0, end));
    if (wanted.empty() || std::ranges::count(names, wanted) != 1) continue;
    return PathStep{static_cast<std::size_t>(std::ranges::find(names, wanted) - names.begin()),
                    rest_after(path, end)};
  }
  return std::nullopt;
}

std::size_t find_equals(const std::string& argument) {
  const std::size_t equals = argument.find('=');
  if (equals == std::string::npos || equals == 0) {
    fail_usage(fmt::format("--set needs KEY=VALUE, and got '{}'", argument),
               "a key is a dotted path into rules.yaml, or FILE:PATH");
  }
  return equals;
}

}  // namespace

DataKey::DataKey(const Node& key)
    : file{.kind = Node::Kind::scalar, .where = key.where, .text = kRulesFile}, path(key) {
  const std::size_t colon = key.text.find(':');
  if (colon == std::string::npos) return;
  const std::filesystem::path name = key.text.substr(0, colon);
  if (!name.has_extension()) return;
  file = part_of(key, 0, colon);
  path = part_of(key, colon + 1);
}

DataSetting::DataSetting(const std::string& argument)
    : source_(make_source(kOption, argument)),
      equals_(find_equals(argument)),
      key_(
          {.kind = Node::Kind::scalar, .where = {source_, 0, equals_}, .text = argument.substr(0, equals_)}) {
  if (text().text.empty() && !is_spreadsheet(key_.file.text))
    fail_usage(fmt::format("--set needs KEY=VALUE, and got '{}'", argument), "only a cell can be blank");
}

Node DataSetting::text() const {
  const std::string value = source_->text.substr(equals_ + 1);
  return {.kind = Node::Kind::scalar,
          .where = {source_, equals_ + 1, value.size()},
          .text = std::string(trimmed(value))};
}

std::optional<Node> DataSetting::apply(Node& file, NewKeys new_keys) const {
  Node* target = &file;
  std::string target_name = key_.file.text;
  bool is_new = false;
  for (std::optional<Node> path = key_.path; path;) {
    const Node name = first_name_of(*path);
    std::optional<PathStep> step = step_into(*target, *path);
    if (!step && target->is_map() && new_keys == NewKeys::add) {
      step = {target->items.size(), rest_after(*path, name.text.size())};
      target->items.push_back(
          {.kind = Node::Kind::map, .where = name.where, .key = name.text, .key_where = name.where});
      is_new = true;
    }
    if (!step) fail_to_step(*target, target_name, *path);
    target_name = name_in_path(*target, step->item);
    target = &target->items[step->item];
    path = step->rest;
  }
  Node value = parse_yaml_from(source_, equals_ + 1);
  if (value.kind == Node::Kind::empty) value.where = {source_, equals_ + 1, 1};
  value.key = target->key;
  value.key_where = target->key_where;
  std::swap(*target, value);
  return is_new ? std::nullopt : std::optional(std::move(value));
}

bool is_from_setting(const Location& where) { return where.source && where.source->name == kOption; }

std::string name_in_path(const Node& parent, std::size_t item) {
  if (parent.is_map()) return parent.items[item].key;
  const Node* id = parent.items[item].find("id");
  const bool can_be_typed = id != nullptr && !id->text.empty() && id->text.find('=') == std::string::npos;
  return can_be_typed ? id->text : std::to_string(item);
}

std::optional<PathStep> step_into(const Node& parent, const Node& path, bool is_loose) {
  if (auto step = step_by_name(parent, path, [](const std::string& name) { return name; })) return step;
  if (is_loose) {
    const auto as_slug = [](const std::string& name) { return slug_in_any_script(name); };
    if (auto step = step_by_name(parent, path, as_slug)) return step;
  }
  const Node name = first_name_of(path);
  const std::int64_t place = whole_number(name.text).value_or(-1);
  if (!parent.is_list() || place < 0 || place >= std::ssize(parent.items)) return std::nullopt;
  return PathStep{static_cast<std::size_t>(place), rest_after(path, name.text.size())};
}

void fail_to_step(const Node& parent, const std::string& parent_name, const Node& path) {
  const Node name = first_name_of(path);
  if (!parent.is_map() && !parent.is_list())
    fail(name.where, fmt::format("'{}' is a single value and has no '{}'", parent_name, name.text));
  if (parent.is_list() && parent.items.empty())
    fail(name.where, fmt::format("'{}' is an empty list", parent_name));
  Names known;
  for (std::size_t item = 0; item < parent.items.size(); ++item) known.push_back(name_in_path(parent, item));
  std::string hint = suggest(name.text, known);
  if (parent.is_list() && (whole_number(name.text) || !nearest(name.text, known)))
    hint = fmt::format("an item goes by its id, or by its place from 0 to {}", parent.items.size() - 1);
  fail(name.where, fmt::format("'{}' has no '{}'", parent_name, name.text), hint);
}

}  // namespace hustings
