#include "engine/script/library.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "engine/script/read_only.hpp"
#include "engine/script/sandbox.hpp"

namespace hustings::script {
namespace {

struct Withheld {
  std::string_view names;  // Each between spaces.
  const char* reason;
};

constexpr std::array kWithheld{
    Withheld{" io os package dofile loadfile load debug ", "a script cannot reach outside its game"},
    Withheld{" pcall xpcall coroutine collectgarbage ", "a script cannot catch errors or pause itself"},
    Withheld{" setmetatable getmetatable rawget rawset rawlen rawequal ", "a script's tables are plain data"},
    Withheld{" random randomseed ", "use roll or draw, so that games can be replayed and odds worked out"},
    Withheld{" sin cos tan asin acos atan exp log ", "its last digits differ between platforms"},
};

const char* reason_to_withhold(std::string_view name) {
  const std::string word = " " + std::string(name) + " ";
  for (const Withheld& withheld : kWithheld) {
    if (withheld.names.find(word) != std::string_view::npos) return withheld.reason;
  }
  return nullptr;
}

/// Its upvalue starts the name: "math." or nothing.
int refuse_unknown(lua_State* lua) {
  if (lua_type(lua, 2) != LUA_TSTRING) return 0;
  const char* prefix = lua_tostring(lua, lua_upvalueindex(1));
  if (const char* reason = reason_to_withhold(string_at(lua, 2))) {
    hint(lua, reason);
    raise(lua, "'%s%s' is not offered to scripts", prefix, lua_tostring(lua, 2));
  }
  if (std::string_view(prefix) == "string.") {
    hint(lua, "if it is a card's id, look the card up first, as in decks.cards[id]");
    raise(lua, "a string has no '%s'", lua_tostring(lua, 2));
  }
  note_unknown(lua, 2, 1);
  raise(lua, "unknown name '%s%s'", prefix, lua_tostring(lua, 2));
}

int refuse_new_global(lua_State* lua) {
  Sandbox::of(lua).next_fault().id = kStateInPosition.id;
  hint(lua, "write 'local' before it, or keep it in the position");
  raise(lua, "'%s' is a new global, which is outside the position",
        lua_isstring(lua, 2) != 0 ? lua_tostring(lua, 2) : "?");
}

/// Leaves only these names in the table at the top of the stack, and makes it refuse others.
void keep_only(lua_State* lua, const char* prefix, std::initializer_list<std::string_view> names) {
  lua_pushnil(lua);
  while (lua_next(lua, -2) != 0) {
    lua_pop(lua, 1);
    if (std::ranges::count(names, string_at(lua, -1)) > 0) continue;
    lua_pushvalue(lua, -1);
    lua_pushnil(lua);
    lua_rawset(lua, -4);
  }
  lua_createtable(lua, 0, 2);
  lua_pushstring(lua, prefix);
  lua_pushcclosure(lua, refuse_unknown, 1);
  lua_setfield(lua, -2, "__index");
  lua_setmetatable(lua, -2);
}

/// Lua's own would give an address.
int to_string(lua_State* lua) {
  if (!lua_istable(lua, 1) && !lua_isfunction(lua, 1)) return call_guarded(lua);
  lua_pushstring(lua, luaL_typename(lua, 1));
  return 1;
}

}  // namespace

void guard(lua_State* lua, const char* name, lua_CFunction replacement) {
  lua_getfield(lua, -1, name);
  lua_pushcclosure(lua, replacement, 1);
  lua_setfield(lua, -2, name);
}

void offer_library(lua_State* lua) {
  luaopen_base(lua);
  keep_only(lua, "", {"assert", "error", "ipairs", "select", "tonumber", "tostring", "type"});
  guard(lua, "tostring", to_string);
  offer_ordered_traversal(lua);

  luaopen_math(lua);
  keep_only(lua, "math.",
            {"abs", "ceil", "floor", "fmod", "huge", "max", "maxinteger", "min", "mininteger", "modf", "pi",
             "sqrt", "tointeger", "type"});
  lua_setglobal(lua, "math");

  luaopen_string(lua);
  keep_only(lua, "string.",
            {"byte", "char", "find", "format", "gmatch", "gsub", "len", "lower", "match", "rep", "reverse",
             "sub", "upper"});
  guard_string_functions(lua);
  lua_setglobal(lua, "string");

  luaopen_table(lua);
  keep_only(lua, "table.", {"concat", "insert", "move", "pack", "remove", "sort", "unpack"});
  guard_table_functions(lua);
  lua_setglobal(lua, "table");
  lua_settop(lua, 0);
}

void close_globals(lua_State* lua) {
  lua_pushglobaltable(lua);
  lua_getmetatable(lua, -1);
  lua_pushcfunction(lua, refuse_new_global);
  lua_setfield(lua, -2, "__newindex");
  lua_pop(lua, 2);
}

}  // namespace hustings::script
