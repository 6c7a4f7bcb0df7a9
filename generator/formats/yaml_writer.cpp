#include <yaml-cpp/emitter.h>

#include <algorithm>

#include "generator/formats/yaml.hpp"

namespace hustings {
namespace {

constexpr std::size_t kLongestLine = 70;

/// Whether it is a few plain values, which read best on one line.
bool is_small(const Node& node) {
  std::size_t length = 0;
  for (const Node& item : node.items) length += item.key.size() + item.text.size() + 4;
  return length <= kLongestLine && std::ranges::all_of(node.items, &Node::is_scalar);
}

void emit(const Node& node, YAML::Emitter& out, bool has_rows, bool is_row = false) {
  if (node.is_scalar()) {
    if (node.quoted) out << YAML::DoubleQuoted;
    out << node.text;
  } else if (node.kind == Node::Kind::empty) {
    out << YAML::Null;
  } else {
    if (is_row || is_small(node)) out << YAML::Flow;
    out << (node.is_map() ? YAML::BeginMap : YAML::BeginSeq);
    for (const Node& item : node.items) {
      if (item.key == "<<" && node.is_map()) out << YAML::DoubleQuoted;  // Plain, it would merge.
      if (node.is_map()) out << item.key;
      emit(item, out, has_rows, has_rows && node.is_list());
    }
    out << (node.is_map() ? YAML::EndMap : YAML::EndSeq);
  }
}

std::string written(const Node& node, bool has_rows) {
  YAML::Emitter out;
  emit(node, out, has_rows);
  return std::string(out.c_str()) + "\n";
}

}  // namespace

std::string write_yaml(const Node& node) { return written(node, false); }
std::string write_yaml_in_rows(const Node& node) { return written(node, true); }

}  // namespace hustings
