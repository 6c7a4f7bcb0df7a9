// The one order in which a table's keys are visited. Lua's own differs between runs.

#pragma once

#include <lua.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace hustings::script {

struct Key {
  enum class Kind : std::uint8_t { number, string, flag, other };

  Kind kind = Kind::other;
  double number = 0;
  lua_Integer whole = 0;  ///< Of an integer, which a double may not hold exactly.
  std::string_view text{};
  int at = 0;  ///< Where it is on the stack.

  /// Numbers, then strings by their bytes, then false and true. Other keys have no order, and come last.
  bool operator<(const Key& other) const;
};

Key key_at(lua_State* lua, int index);

/// The value must be a string.
inline std::string_view string_at(lua_State* lua, int index) {
  std::size_t length = 0;
  const char* text = lua_tolstring(lua, index, &length);
  return {text, length};
}

/// Pushes each key of a table with its value above it, and appends the keys to `keys` in order. Says whether
/// the stack had room. It raises no error.
bool push_entries(lua_State* lua, int table, std::vector<Key>& keys);

}  // namespace hustings::script
