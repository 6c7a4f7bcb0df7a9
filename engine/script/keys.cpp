#include "engine/script/keys.hpp"

#include <algorithm>

namespace hustings::script {

bool Key::operator<(const Key& other) const {
  if (kind != other.kind) return kind < other.kind;
  if (kind == Kind::string) return text < other.text;
  return number != other.number ? number < other.number : whole < other.whole;
}

Key key_at(lua_State* lua, int index) {
  switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
      if (const lua_Integer whole = lua_tointeger(lua, index); whole != 0)
        return {Key::Kind::number, static_cast<double>(whole), whole, {}, index};
      return {Key::Kind::number, lua_tonumber(lua, index), 0, {}, index};
    case LUA_TSTRING: return {Key::Kind::string, 0, 0, string_at(lua, index), index};
    case LUA_TBOOLEAN: return {Key::Kind::flag, 0, lua_toboolean(lua, index), {}, index};
    default: return {.at = index};
  }
}

bool push_entries(lua_State* lua, int table, std::vector<Key>& keys) {
  constexpr int kSlotsAtOnce = 32;
  const auto first = static_cast<std::ptrdiff_t>(keys.size());
  if (lua_checkstack(lua, 2 * kSlotsAtOnce) == 0) return false;
  int at = lua_gettop(lua) + 1;
  lua_pushnil(lua);
  for (int used = 2; lua_next(lua, table) != 0; at += 2, used += 2) {
    if (used % kSlotsAtOnce == 0 && lua_checkstack(lua, 2 * kSlotsAtOnce) == 0) return false;
    keys.push_back(key_at(lua, at));
    lua_pushvalue(lua, at);
  }
  std::sort(keys.begin() + first, keys.end());
  return true;
}

}  // namespace hustings::script
