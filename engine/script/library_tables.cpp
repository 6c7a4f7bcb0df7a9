// The functions on tables, each charged for its work and the same in every run.

#include <algorithm>
#include <cmath>

#include "engine/script/library.hpp"
#include "engine/script/read_only.hpp"
#include "engine/script/sandbox.hpp"

namespace hustings::script {
namespace {

constexpr double kWorkForKey = 8;

double length_of_first(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  return static_cast<double>(luaL_len(lua, 1));
}

int insert(lua_State* lua) {
  if (lua_gettop(lua) > 2) charge(lua, length_of_first(lua));
  return call_guarded(lua);
}

int remove(lua_State* lua) {
  if (lua_gettop(lua) > 1) charge(lua, length_of_first(lua));
  return call_guarded(lua);
}

int move(lua_State* lua) {
  charge(lua, luaL_checknumber(lua, 3) - luaL_checknumber(lua, 2));
  return call_guarded(lua);
}

int concat(lua_State* lua) {
  charge(lua, luaL_optnumber(lua, 4, length_of_first(lua)) - luaL_optnumber(lua, 3, 1));
  return call_guarded(lua);
}

int unpack(lua_State* lua) {
  charge(lua, luaL_optnumber(lua, 3, length_of_first(lua)) - luaL_optnumber(lua, 2, 1));
  return call_guarded(lua);
}

/// Whether the value at the top of the stack goes before the one under it, by the order at index 2.
bool top_goes_first(lua_State* lua) {
  if (lua_isnil(lua, 2)) return lua_compare(lua, -1, -2, LUA_OPLT) != 0;
  lua_pushvalue(lua, 2);
  lua_pushvalue(lua, -2);
  lua_pushvalue(lua, -4);
  lua_call(lua, 2, 1);
  const bool goes_first = lua_toboolean(lua, -1) != 0;
  lua_pop(lua, 1);
  return goes_first;
}

/// Merges two runs of the list at index 1, by way of the table at index 3.
void merge(lua_State* lua, lua_Integer first, lua_Integer middle, lua_Integer end) {
  for (lua_Integer place = first; place < middle; ++place) {
    lua_geti(lua, 1, place);
    lua_rawseti(lua, 3, place);
  }
  for (lua_Integer left = first, right = middle, place = first; left < middle; ++place) {
    lua_rawgeti(lua, 3, left);
    lua_geti(lua, 1, right);
    if (right < end && top_goes_first(lua)) {
      ++right;
    } else {
      ++left;
      lua_pop(lua, 1);
    }
    lua_seti(lua, 1, place);
    lua_settop(lua, 3);
  }
}

/// Lua's own sort picks pivots by the clock, and so orders ties by chance. This one keeps them as they were.
int sort(lua_State* lua) {
  const double length = length_of_first(lua);
  if (!lua_isnoneornil(lua, 2)) luaL_checktype(lua, 2, LUA_TFUNCTION);
  charge(lua, 2 * length * std::log2(length + 1));
  const auto end = static_cast<lua_Integer>(length) + 1;
  lua_settop(lua, 2);
  lua_createtable(lua, static_cast<int>(length), 0);
  for (lua_Integer run = 1; run < end; run *= 2) {
    for (lua_Integer first = 1; first + run < end; first += 2 * run)
      merge(lua, first, first + run, std::min(first + 2 * run, end));
  }
  return 0;
}

void require_order(lua_State* lua, const Key& key) {
  if (key.kind != Key::Kind::other) return;
  hint(lua, "use numbers or strings as keys");
  raise(lua, "a table with a %s as a key has no order", luaL_typename(lua, key.at));
}

/// Its upvalues are a table, its keys in order, and how many of them have been given.
int next_of_pairs(lua_State* lua) {
  lua_Integer given = lua_tointeger(lua, lua_upvalueindex(3));
  while (lua_rawgeti(lua, lua_upvalueindex(2), ++given) != LUA_TNIL) {
    lua_pushinteger(lua, given);
    lua_replace(lua, lua_upvalueindex(3));
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
    lua_pop(lua, 2);
  }
  return 1;
}

int pairs(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 1);
  unwrap(lua, 1);
  lua_newtable(lua);
  std::vector<Key>& keys = Sandbox::of(lua).keys();
  keys.clear();
  if (!push_entries(lua, 1, keys)) raise(lua, "this table is too large for pairs");
  charge(lua, kWorkForKey * static_cast<double>(keys.size()));
  lua_Integer place = 0;
  for (const Key& key : keys) {
    require_order(lua, key);
    lua_pushvalue(lua, key.at);
    lua_rawseti(lua, 2, ++place);
  }
  lua_settop(lua, 2);
  lua_pushinteger(lua, 0);
  lua_pushcclosure(lua, next_of_pairs, 3);
  return 1;
}

int next(lua_State* lua) {
  constexpr int kLeast = 3;
  constexpr int kCandidate = 4;
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  unwrap(lua, 1);
  lua_settop(lua, kCandidate);
  while (lua_next(lua, 1) != 0) {
    lua_pop(lua, 1);
    charge(lua, kWorkForKey);
    const Key key = key_at(lua, kCandidate);
    require_order(lua, key);
    const bool is_later = lua_isnil(lua, 2) || key_at(lua, 2) < key;
    if (is_later && key < key_at(lua, kLeast)) lua_copy(lua, kCandidate, kLeast);
  }
  if (lua_isnil(lua, kLeast)) return 1;
  lua_pushvalue(lua, kLeast);
  lua_rawget(lua, 1);
  return 2;
}

}  // namespace

void guard_table_functions(lua_State* lua) {
  guard(lua, "insert", insert);
  guard(lua, "remove", remove);
  guard(lua, "move", move);
  guard(lua, "concat", concat);
  guard(lua, "unpack", unpack);
  guard(lua, "sort", sort);
}

void offer_ordered_traversal(lua_State* lua) {
  lua_register(lua, "pairs", pairs);
  lua_register(lua, "next", next);
}

}  // namespace hustings::script
