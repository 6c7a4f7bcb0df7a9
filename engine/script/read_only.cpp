#include "engine/script/read_only.hpp"

#include "engine/script/sandbox.hpp"

namespace hustings::script {
namespace {

/// What a read-only table's metatable holds in its array.
enum Slot : std::uint8_t { kContents = 1, kPath, kId, kPile };

constexpr int kSlotsForLevel = 12;

bool push_slot(lua_State* lua, int index, Slot slot) {
  if (lua_getmetatable(lua, index) == 0) return false;
  const bool is_there = lua_rawgeti(lua, -1, slot) != LUA_TNIL;
  lua_remove(lua, -2);
  if (!is_there) lua_pop(lua, 1);
  return is_there;
}

int refuse_change(lua_State* lua) {
  push_slot(lua, 1, kPath);
  hint(lua, "copy what has to change into the position");
  raise(lua, "%s is read-only", lua_tostring(lua, -1));
}

int length_of_contents(lua_State* lua) {
  unwrap(lua, 1);
  lua_pushinteger(lua, static_cast<lua_Integer>(lua_rawlen(lua, 1)));
  return 1;
}

/// Is asked for what the contents lack. Its upvalues are the table's path, and its other names: a deck's rows
/// by id, or `false` for each column of a row, which may be blank.
int look_further(lua_State* lua) {
  if (lua_type(lua, 2) == LUA_TNUMBER) return 0;
  const char* path = lua_tostring(lua, lua_upvalueindex(1));
  if (lua_type(lua, 2) != LUA_TSTRING) raise(lua, "%s is asked for a %s value", path, luaL_typename(lua, 2));
  lua_pushvalue(lua, 2);
  if (lua_rawget(lua, lua_upvalueindex(2)) != LUA_TNIL) return lua_toboolean(lua, -1);
  note_unknown(lua, 2, 1);
  note_unknown(lua, 2, lua_upvalueindex(2));
  raise(lua, "%s has no '%s'", path, lua_tostring(lua, 2));
}

/// Replaces the path and the other names, at the top of the stack, with a metatable for contents.
void make_lookup(lua_State* lua) {
  lua_pushcclosure(lua, look_further, 2);
  lua_createtable(lua, 0, 1);
  lua_insert(lua, -2);
  lua_setfield(lua, -2, "__index");
}

/// Replaces the contents at the top of the stack with a read-only table.
void wrap(lua_State* lua, int path, int lookup) {
  lua_pushvalue(lua, lookup);
  lua_setmetatable(lua, -2);
  lua_newtable(lua);
  lua_createtable(lua, kPile, 3);
  lua_pushvalue(lua, -3);
  lua_rawseti(lua, -2, kContents);
  lua_pushvalue(lua, path);
  lua_rawseti(lua, -2, kPath);
  lua_pushvalue(lua, -3);
  lua_setfield(lua, -2, "__index");
  lua_pushcfunction(lua, refuse_change);
  lua_setfield(lua, -2, "__newindex");
  lua_pushcfunction(lua, length_of_contents);
  lua_setfield(lua, -2, "__len");
  lua_setmetatable(lua, -2);
  lua_remove(lua, -2);
}

/// Replaces the path, contents and other names, at the top of the stack, with a read-only table.
void wrap_with_own_lookup(lua_State* lua) {
  const int path = lua_gettop(lua) - 2;
  lua_pushvalue(lua, path);
  lua_insert(lua, -2);
  make_lookup(lua);
  lua_insert(lua, -2);
  wrap(lua, path, path + 1);
  lua_replace(lua, path);
  lua_settop(lua, path);
}

/// Pops a value into the metatable of the read-only table under it.
void set_slot(lua_State* lua, Slot slot) {
  lua_getmetatable(lua, -2);
  lua_insert(lua, -2);
  lua_rawseti(lua, -2, slot);
  lua_pop(lua, 1);
}

void push_string(lua_State* lua, const std::string& text) { lua_pushlstring(lua, text.data(), text.size()); }

/// Replaces the path at the top of the stack with the datum.
void make_read_only(lua_State* lua, const Datum& datum) {
  const auto* table = std::get_if<Table>(&datum);
  if (table == nullptr) {
    lua_pop(lua, 1);
    push_datum(lua, datum);
    return;
  }
  luaL_checkstack(lua, kSlotsForLevel, nullptr);
  const char* path = lua_tostring(lua, -1);
  lua_newtable(lua);
  for (const Entry& entry : *table) {
    push_datum(lua, entry.key);
    if (lua_type(lua, -1) == LUA_TSTRING) {
      lua_pushfstring(lua, "%s.%s", path, lua_tostring(lua, -1));
    } else {
      lua_pushfstring(lua, "%s[%I]", path, lua_tointeger(lua, -1));
    }
    make_read_only(lua, entry.value);
    lua_rawset(lua, -3);
  }
  lua_newtable(lua);
  wrap_with_own_lookup(lua);
}

void push_row(lua_State* lua, const Deck& deck, const Card& card, int path, int lookup) {
  lua_newtable(lua);
  for (std::size_t column = 0; column < deck.columns.size(); ++column) {
    push_string(lua, deck.columns[column]);
    push_datum(lua, card.cells[column]);
    lua_rawset(lua, -3);
  }
  wrap(lua, path, lookup);
  push_string(lua, card.id);
  set_slot(lua, kId);
}

void push_ids_with_copies(lua_State* lua, const Deck& deck) {
  lua_newtable(lua);
  lua_Integer place = 0;
  for (const Card& card : deck.cards) {
    for (int copy = 0; copy < card.copies; ++copy) {
      push_string(lua, card.id);
      lua_rawseti(lua, -2, ++place);
    }
  }
}

void push_deck(lua_State* lua, const Deck& deck) {
  luaL_checkstack(lua, 2 * kSlotsForLevel, nullptr);
  lua_pushfstring(lua, "a row of decks.%s", deck.name.c_str());
  const int path_of_row = lua_gettop(lua);
  lua_pushvalue(lua, path_of_row);
  lua_newtable(lua);
  for (const std::string& column : deck.columns) {
    push_string(lua, column);
    lua_pushboolean(lua, 0);
    lua_rawset(lua, -3);
  }
  make_lookup(lua);

  lua_pushfstring(lua, "decks.%s", deck.name.c_str());
  lua_newtable(lua);
  lua_newtable(lua);
  const int by_id = lua_gettop(lua);
  lua_Integer place = 0;
  for (const Card& card : deck.cards) {
    push_string(lua, card.id);
    push_row(lua, deck, card, path_of_row, path_of_row + 1);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, by_id - 1, ++place);
    lua_rawset(lua, by_id);
  }
  wrap_with_own_lookup(lua);
  push_ids_with_copies(lua, deck);
  set_slot(lua, kPile);
  lua_replace(lua, path_of_row);
  lua_settop(lua, path_of_row);
}

int pile(lua_State* lua) {
  if (!push_slot(lua, 1, kPile)) raise(lua, "pile needs a deck, such as decks.cards");
  const auto count = static_cast<int>(lua_rawlen(lua, -1));
  lua_createtable(lua, count, 0);
  for (int place = 1; place <= count; ++place) {
    lua_rawgeti(lua, -2, place);
    lua_rawseti(lua, -2, place);
  }
  return 1;
}

}  // namespace

void push_datum(lua_State* lua, const Datum& datum) {
  luaL_checkstack(lua, kSlotsForLevel, nullptr);
  if (const auto* text = std::get_if<std::string>(&datum)) {
    push_string(lua, *text);
  } else if (const auto* whole = std::get_if<std::int64_t>(&datum)) {
    lua_pushinteger(lua, *whole);
  } else if (const auto* real = std::get_if<double>(&datum)) {
    lua_pushnumber(lua, *real);
  } else if (const auto* flag = std::get_if<bool>(&datum)) {
    lua_pushboolean(lua, *flag ? 1 : 0);
  } else if (const auto* table = std::get_if<Table>(&datum)) {
    lua_newtable(lua);
    for (const Entry& entry : *table) {
      push_datum(lua, entry.key);
      push_datum(lua, entry.value);
      lua_rawset(lua, -3);
    }
  } else {
    lua_pushnil(lua);
  }
}

void offer_data(lua_State* lua, const Program& program) {
  lua_pushliteral(lua, "rules");
  make_read_only(lua, program.rules);
  lua_setglobal(lua, "rules");

  lua_pushliteral(lua, "decks");
  lua_newtable(lua);
  for (const Deck& deck : program.decks) {
    push_string(lua, deck.name);
    push_deck(lua, deck);
    lua_rawset(lua, -3);
  }
  lua_newtable(lua);
  wrap_with_own_lookup(lua);
  lua_setglobal(lua, "decks");
  lua_register(lua, "pile", pile);
}

bool unwrap(lua_State* lua, int index) {
  const int place = lua_absindex(lua, index);
  if (!push_slot(lua, place, kContents)) return false;
  lua_replace(lua, place);
  return true;
}

bool push_id_of_row(lua_State* lua, int index) { return push_slot(lua, index, kId); }

void note_unknown(lua_State* lua, int name, int table) {
  ScriptFault& fault = Sandbox::of(lua).next_fault();
  fault.unknown = string_at(lua, name);
  const int names = lua_absindex(lua, table);
  lua_pushnil(lua);
  while (lua_next(lua, names) != 0) {
    if (lua_type(lua, -2) == LUA_TSTRING) fault.known.emplace_back(string_at(lua, -2));
    lua_pop(lua, 1);
  }
}

}  // namespace hustings::script
