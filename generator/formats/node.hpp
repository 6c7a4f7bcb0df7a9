// A value from a data file with its place, and readers that check it.

#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "generator/base/diagnostic.hpp"
#include "generator/base/suggest.hpp"

namespace hustings {

/// Whole numbers up to this size keep all their digits.
inline constexpr double kLargestExact = 1e15;

/// A value from a data file, with its place. Scalars stay text until a reader says what it wants.
/// Each `as_` function throws a diagnostic if the node is something else.
struct Node {
  enum class Kind : std::uint8_t { empty, scalar, list, map };

  Kind kind = Kind::empty;
  Location where{};
  std::string text{};
  bool quoted = false;
  std::vector<Node> items{};  ///< Of a list, or the values of a map.
  std::string key{};          ///< Of a value in a map.
  Location key_where{};

  bool is_scalar() const { return kind == Kind::scalar; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }
  /// YAML reads an unquoted `{name}` as a map of one key and no value.
  bool is_meant_as_text() const { return is_map() && items.size() == 1 && items[0].kind == Kind::empty; }
  const Node* find(std::string_view name) const;

  const std::string& as_text() const;
  /// Lower-case letters, digits and hyphens: safe in a path, a placeholder and a message id.
  const std::string& as_id() const;
  /// An id that is not yet in `taken`, which it joins. `owners` is the plural noun for the message.
  const std::string& as_new_id(Names& taken, std::string_view owners) const;
  int as_int(int least, int most) const;
  double as_number(double least = -kLargestExact, double most = kLargestExact) const;
  bool as_bool() const;
  /// Which of `names` the node is. `what` is the noun for the message.
  std::size_t as_choice(const Names& names, std::string_view what) const;
  std::span<const Node> as_list() const;
  std::span<const Node> as_map() const;
  /// The items of a list, or a lone value as a list of one.
  std::span<const Node> as_one_or_more() const;
  /// The key of this value, as a scalar.
  Node key_node() const { return {.kind = Kind::scalar, .where = key_where, .text = key}; }
};

// For building a file.
Node scalar_node(std::string text, std::string key = {});
Node map_node(std::vector<Node> items, std::string key = {});
Node list_node(std::vector<Node> items, std::string key = {});

/// A map whose keys are known. Building one reports those that are not.
class Fields {
 public:
  Fields(const Node& map, const Names& known, Diagnostics& diagnostics, std::string_view what = "key");

  const Node* find(std::string_view key) const { return map_.find(key); }
  /// The value of a key that must be there.
  const Node& operator[](std::string_view key) const;

 private:
  const Node& map_;
  std::map<std::string, Diagnostic, std::less<>> misspelt_;  // Keys that seem to be there under a wrong name.
};

/// The newest `format` of kits and templates that this version reads.
inline constexpr int kFormat = 1;

/// Checks a file's `format`, before anything that a newer format may have changed.
void require_format(const Node& file);

}  // namespace hustings
