// Reading and writing YAML.

#pragma once

#include <string>

#include "generator/formats/node.hpp"

namespace hustings {

inline constexpr std::size_t kMaxYamlDepth = 64;
inline constexpr std::size_t kMaxYamlValues = 1'000'000;

/// Parses one YAML document, with aliases and merge keys applied. An empty one is an error.
Node parse_yaml(const SourcePtr& source);
/// The same for what follows `start`, which may be nothing.
Node parse_yaml_from(const SourcePtr& source, std::size_t start);

/// YAML that `parse_yaml` reads as the same tree.
std::string write_yaml(const Node& node);
/// Likewise, with each item of a list on a line of its own, as in a table of rows.
std::string write_yaml_in_rows(const Node& node);

}  // namespace hustings
