#include "engine/script/constants.hpp"

#include <bit>

#include "engine/core/random.hpp"
#include "engine/script/read_only.hpp"
#include "engine/script/sandbox.hpp"

namespace hustings::script {
namespace {

constexpr int kGlobals = 1;
constexpr std::size_t kLongestName = 120;

/// Tells a value from others in the same state.
std::uint64_t identity_of(lua_State* lua, int index) {
  const auto type = static_cast<std::uint64_t>(lua_type(lua, index));
  auto bits = static_cast<std::uint64_t>(std::bit_cast<std::uintptr_t>(lua_topointer(lua, index)));
  if (type == LUA_TBOOLEAN) bits = static_cast<std::uint64_t>(lua_toboolean(lua, index));
  if (type == LUA_TNUMBER) bits = std::bit_cast<std::uint64_t>(lua_tonumber(lua, index));
  if (lua_isinteger(lua, index) != 0) bits = static_cast<std::uint64_t>(lua_tointeger(lua, index));
  return Random::for_game(type, bits).next();
}

std::string name_within(const std::string& table, const Key& key) {
  if (table.size() > kLongestName) return table;
  if (key.kind != Key::Kind::string) return table + "[" + std::to_string(key.whole) + "]";
  return (table.empty() ? "" : table + ".") + std::string(key.text.substr(0, kLongestName));
}

}  // namespace

void Constants::gather(lua_State* lua) {
  lua_newtable(lua);
  table_ = luaL_ref(lua, LUA_REGISTRYINDEX);
  lua_pushglobaltable(lua);
  add_top(lua);
  lua_pop(lua, 1);
  name_ = "require";
  add_top(lua);
  for (int number = kGlobals; number <= std::ssize(names_); ++number) {
    lua_settop(lua, 0);
    push(lua, number);
    if (lua_istable(lua, 1)) {
      look_into_table(lua, number);
    } else {
      look_into_function(lua, number);
    }
  }
  lua_settop(lua, 0);
  for (const auto& entry : numbers_) may_be_constant_.set(bit_of(entry.first));
  for (Cell& cell : cells_) cell.print = print_of(lua, cell);
}

void Constants::add_top(lua_State* lua) {
  if (!lua_istable(lua, -1) && (!lua_isfunction(lua, -1) || lua_iscfunction(lua, -1) != 0)) return;
  const int number = static_cast<int>(names_.size()) + 1;
  if (!numbers_.emplace(lua_topointer(lua, -1), number).second) return;
  names_.push_back(name_);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, table_);
  lua_pushvalue(lua, -2);
  lua_rawseti(lua, -2, number);
  lua_pop(lua, 1);
}

void Constants::look_into_table(lua_State* lua, int number) {
  const auto index = static_cast<std::size_t>(number - 1);
  const bool can_change = !unwrap(lua, 1);
  keys_.clear();
  if (!push_entries(lua, 1, keys_)) raise(lua, "the table %s is too large", names_[index].c_str());
  for (const Key& key : keys_) {
    if (key.kind == Key::Kind::other) continue;
    name_ = name_within(names_[index], key);
    lua_pushvalue(lua, key.at + 1);
    add_top(lua);
    lua_pop(lua, 1);
    if (number != kGlobals) continue;
    cells_.push_back({.constant = number, .global = -static_cast<int>(cells_.size()) - 1, .name = name_});
    lua_rawgeti(lua, LUA_REGISTRYINDEX, table_);
    lua_pushvalue(lua, key.at);
    lua_rawseti(lua, -2, cells_.back().global);
    lua_pop(lua, 1);
  }
  if (can_change && number != kGlobals) cells_.push_back({.constant = number, .name = names_[index]});
}

void Constants::look_into_function(lua_State* lua, int number) {
  for (int upvalue = 1;; ++upvalue) {
    const char* name = lua_getupvalue(lua, 1, upvalue);
    if (name == nullptr) return;
    name_ = name;
    add_top(lua);
    lua_pop(lua, 1);
    cells_.push_back({.constant = number, .upvalue = upvalue, .name = name_});
  }
}

std::uint64_t Constants::print_of(lua_State* lua, const Cell& cell) const {
  const int top = lua_gettop(lua);
  push(lua, cell.constant);
  std::uint64_t print = 0;
  if (cell.upvalue != 0) {
    lua_getupvalue(lua, -1, cell.upvalue);
    print = identity_of(lua, -1);
  } else if (cell.global != 0) {
    push(lua, cell.global);
    lua_rawget(lua, -2);
    print = identity_of(lua, -1);
  } else {
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
      print += Random::for_game(identity_of(lua, -2), identity_of(lua, -1)).next();
  }
  lua_settop(lua, top);
  return print;
}

std::optional<int> Constants::number_of(const void* object) const {
  if (!may_be_constant_.test(bit_of(object))) return std::nullopt;
  const auto found = numbers_.find(object);
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

void Constants::push(lua_State* lua, int number) const {
  lua_rawgeti(lua, LUA_REGISTRYINDEX, table_);
  lua_rawgeti(lua, -1, number);
  lua_remove(lua, -2);
}

std::optional<std::string> Constants::changed(lua_State* lua) const {
  for (const Cell& cell : cells_) {
    if (print_of(lua, cell) != cell.print) return cell.name;
  }
  return std::nullopt;
}

}  // namespace hustings::script
