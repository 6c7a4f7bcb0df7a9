// A script's values, outside Lua.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hustings::script {

struct Entry;
/// A table's entries, in the order of their keys: numbers, then strings, then booleans.
using Table = std::vector<Entry>;

/// Stands for an item that a player cannot see.
struct Hidden {
  bool operator==(const Hidden&) const = default;
};

using Datum = std::variant<std::monostate, bool, std::int64_t, double, std::string, Table, Hidden>;

struct Entry {
  Datum key;
  Datum value;

  bool operator==(const Entry&) const = default;
};

/// Whether the keys are 1, 2, 3 and so on.
bool is_list(const Table& table);
/// Null if the datum is no table, or has no such key.
const Datum* field_of(const Datum& table, std::string_view key);
/// A number, or a flag as 1 or 0.
std::optional<double> amount_of(const Datum& datum);

/// On one line, as moves and positions are told: `3`, `gust`, `[1, 2]`, `{rank: 3, suit: hearts}`.
std::string text_of(const Datum& datum);

/// The same on every platform.
constexpr std::uint64_t hash_of(std::string_view text, std::uint64_t hash = 0xcbf29ce484222325ULL) {
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3ULL;
  return hash;
}

}  // namespace hustings::script
