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
      return {Key::Kind::number, lua_tonumber(lua, index), lua_tointeger(lua, index), {}, index};
    case LUA_TSTRING: return {Key::Kind::string, 0, 0, string_at(lua, index), index};
    case LUA_TBOOLEAN: return {Key::Kind::flag, 0, lua_toboolean(lua, index), {}, index};
    default: return {.at = index};
  }
}

bool push_entries(lua_State* lua, int table, std::vector<Key>& keys) {
  constexpr int kSpareSlots = 8;
  const auto first = static_cast<std::ptrdiff_t>(keys.size());
  if (lua_checkstack(lua, kSpareSlots) == 0) return false;
  int at = lua_gettop(lua) + 1;
  lua_pushnil(lua);
  for (; lua_next(lua, table) != 0; at += 2) {
    if (lua_checkstack(lua, kSpareSlots) == 0) return false;
    keys.push_back(key_at(lua, at));
    lua_pushvalue(lua, at);
  }
  if (!std::is_sorted(keys.begin() + first, keys.end())) std::sort(keys.begin() + first, keys.end());
  return true;
}

}  // namespace hustings::script
