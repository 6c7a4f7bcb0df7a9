#include "generator/formats/setting.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generator/formats/yaml.hpp"

namespace hustings {
namespace {

Node& child_to_set(Node& parent, const Node& key) {
  if (parent.is_list()) {
    if (parent.items.empty()) fail(key.where, fmt::format("'{}' is an empty list", parent.key));
    return parent.items[static_cast<std::size_t>(key.as_int(0, static_cast<int>(parent.items.size()) - 1))];
  }
  if (!parent.is_map())
    fail(key.where, fmt::format("'{}' is a single value and has no '{}'", parent.key, key.text));
  const auto known = std::ranges::find(parent.items, key.text, &Node::key);
  if (known != parent.items.end()) return *known;
  return parent.items.emplace_back(
      Node{.kind = Node::Kind::map, .where = key.where, .key = key.text, .key_where = key.where});
}

}  // namespace

void apply_setting(Node& file, const std::string& setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string::npos || equals == 0 || equals + 1 == setting.size()) {
    fail_usage(fmt::format("--set needs KEY=VALUE, and got '{}'", setting),
               "a key is a dotted path into rules.yaml");
  }
  const SourcePtr source = make_source("--set", setting);
  Node* target = &file;
  for (std::size_t start = 0; start <= equals;) {
    const std::size_t end = std::min(setting.find('.', start), equals);
    target = &child_to_set(*target, {.kind = Node::Kind::scalar,
                                     .where = {source, start, end - start},
                                     .text = setting.substr(start, end - start)});
    start = end + 1;
  }
  Node value = parse_yaml_from(source, equals + 1);
  if (value.kind == Node::Kind::empty) value.where = {source, equals + 1, 1};
  value.key = target->key;
  value.key_where = target->key_where;
  *target = std::move(value);
}

}  // namespace hustings
