// The option --set.

#pragma once

#include <optional>

#include "generator/formats/node.hpp"

namespace hustings {

/// The file of a key that names none.
inline constexpr const char* kRulesFile = "rules.yaml";

/// `FILE:PATH`, which names a value in one of a kit's data files.
struct DataKey {
  /// `key` is all of it, with its place.
  explicit DataKey(const Node& key);

  Node file;
  Node path;
};

/// One `KEY=VALUE`. Its places point into the argument, and so do the diagnostics of whatever reads it.
class DataSetting {
 public:
  /// A key that a file lacks is added, if the file's reader will judge it.
  enum class NewKeys : std::uint8_t { add, refuse };

  explicit DataSetting(const std::string& argument);

  const DataKey& key() const { return key_; }
  /// The value as it was typed, which may be nothing.
  Node text() const;
  /// Returns the value that it replaced, if there was one.
  std::optional<Node> apply(Node& file, NewKeys new_keys = NewKeys::add) const;

 private:
  SourcePtr source_;
  std::size_t equals_;
  DataKey key_;
};

bool is_from_setting(const Location& where);

/// What a path calls an item: its key in a map, and in a list its id or else its place from 0.
std::string name_in_path(const Node& parent, std::size_t item);

/// An item that the start of a dotted path names.
struct PathStep {
  std::size_t item = 0;
  std::optional<Node> rest{};  ///< Of the path.
};

/// A name may have dots of its own. With `is_loose`, case, spaces and punctuation need not match.
std::optional<PathStep> step_into(const Node& parent, const Node& path, bool is_loose = false);
/// Says why there is no such step. `parent_name` is what the message calls the parent.
[[noreturn]] void fail_to_step(const Node& parent, const std::string& parent_name, const Node& path);

}  // namespace hustings
