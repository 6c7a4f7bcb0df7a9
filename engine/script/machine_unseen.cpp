// The lists that a machine's script hides from a player.

#include <algorithm>

#include "engine/script/machine.hpp"
#include "engine/script/read_datum.hpp"
#include "engine/script/read_only.hpp"

namespace hustings::script {

bool Machine::call_unseen(Player player) {
  unseen_lists_.clear();
  unseen_pools_.clear();
  return run_aside([&](lua_State* lua) {
    lua_newtable(lua);
    definitions_.unseen.push(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, position_);
    lua_pushinteger(lua, static_cast<int>(player) + 1);
    lua_call(lua, 2, LUA_MULTRET);
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    const int last = std::max(lua_gettop(lua), 2);
    for (int pool = 2; pool <= last; ++pool) {
      add_unseen_pool(lua, pool);
      lua_settop(lua, last);
    }
    lua_settop(lua, 1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, unseen_);
  });
}

/// Appends the lists of the result at `pool` to the table at the bottom of the stack.
void Machine::add_unseen_pool(lua_State* lua, int pool) {
  const Function& unseen = definitions_.unseen;
  std::vector<Key>& keys = sandbox_.keys();
  keys.clear();
  if (!lua_istable(lua, pool) || !push_entries(lua, pool, keys))
    blame(lua, unseen, "unseen must return a list of lists, and gave %s", luaL_typename(lua, pool));
  for (const Key& key : keys) {
    lua_pushvalue(lua, key.at + 1);
    if (!lua_istable(lua, -1) || unwrap(lua, -1)) {
      hint(lua, "keep even a single hidden card in a list of its own");
      blame(lua, unseen, "unseen must return a list of the position's lists, and one of them is a %s",
            lua_istable(lua, -1) ? "read-only table" : luaL_typename(lua, -1));
    }
    lua_pushnil(lua);
    if (lua_next(lua, -2) != 0) {
      lua_pop(lua, 2);
      if (lua_rawlen(lua, -1) == 0)
        blame(lua, unseen, "unseen can hide only lists, whose keys are 1, 2, 3 and so on");
    }
    charge(lua, static_cast<double>(unseen_lists_.size()));
    if (std::ranges::count(unseen_lists_, lua_topointer(lua, -1)) == 0) {
      unseen_lists_.push_back(lua_topointer(lua, -1));
      unseen_pools_.push_back(pool - 2);
      lua_rawseti(lua, 1, std::ssize(unseen_lists_));
    } else {
      lua_pop(lua, 1);
    }
  }
}

Unseen Machine::unseen(Player player) {
  Unseen lists;
  if (!definitions_.unseen.exists() || !call_unseen(player)) return lists;
  const bool is_read = run_aside([&](lua_State* lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, unseen_);
    for (const int pool : unseen_pools_) {
      std::vector<std::string>& items = lists.emplace_back(UnseenList{pool}).items;
      lua_rawgeti(lua, 1, std::ssize(lists));
      for (; lua_rawgeti(lua, 2, std::ssize(items) + 1) != LUA_TNIL; lua_pop(lua, 1)) {
        items.push_back(text_at(lua, 3));
        charge(lua, 1);
      }
      lua_settop(lua, 1);
    }
  });
  return is_read ? lists : Unseen();
}

void Machine::try_unseen() {
  if (!definitions_.unseen.exists()) return;
  for (const Player player : Players::first(players())) call_unseen(player);
}

void Machine::swap_unseen(std::span<const std::pair<Slot, Slot>> pairs) {
  run_aside([&](lua_State* lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, unseen_);
    for (const auto& [one, other] : pairs) {
      lua_rawgeti(lua, 1, static_cast<lua_Integer>(one.list) + 1);
      lua_rawgeti(lua, 1, static_cast<lua_Integer>(other.list) + 1);
      lua_rawgeti(lua, 2, static_cast<lua_Integer>(one.place) + 1);
      lua_rawgeti(lua, 3, static_cast<lua_Integer>(other.place) + 1);
      lua_rawseti(lua, 2, static_cast<lua_Integer>(one.place) + 1);
      lua_rawseti(lua, 3, static_cast<lua_Integer>(other.place) + 1);
      lua_settop(lua, 1);
    }
  });
}

}  // namespace hustings::script
