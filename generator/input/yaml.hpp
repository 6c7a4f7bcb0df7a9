#pragma once

#include <string>

#include "generator/input/node.hpp"

namespace hustings {

inline constexpr std::size_t kMaxYamlDepth = 64;
inline constexpr std::size_t kMaxYamlValues = 1'000'000;

/// Parses one YAML document, with aliases and merge keys applied. An empty one is an error.
Node parse_yaml(const SourcePtr& source);

/// YAML that `parse_yaml` reads as the same tree.
std::string write_yaml(const Node& node);

/// Applies one `--set path.to.key=value` to a parsed file. Keys that are new are added, so that the file's
/// reader judges them, and its diagnostics point into the argument.
void apply_setting(Node& file, const std::string& setting);

}  // namespace hustings
