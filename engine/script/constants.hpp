// What a script makes while it loads, which play must leave alone.

#pragma once

#include <lua.hpp>

#include <bit>
#include <bitset>
#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/script/keys.hpp"

namespace hustings::script {

/// The tables and functions that can be reached from the globals once a script has loaded. They are numbered
/// alike in every Lua state, so a position can refer to one.
class Constants {
 public:
  /// Must run in a coroutine. What `require` has returned is at the top of the stack.
  void gather(lua_State* lua);

  std::optional<int> number_of(const void* object) const;
  void push(lua_State* lua, int number) const;

  /// The name of a global, a local of a file, or a table inside one, that is not as it was when loaded.
  std::optional<std::string> changed(lua_State* lua) const;
  /// Calls `visit(lua)` with each function of the script at the top of the stack.
  template <class Visit>
  void for_each_function(lua_State* lua, Visit visit) const {
    for (int number = 1; number <= std::ssize(names_); ++number) {
      push(lua, number);
      if (lua_isfunction(lua, -1)) visit(lua);
      lua_pop(lua, 1);
    }
  }

 private:
  /// A table's contents, one global, or one upvalue of a function.
  struct Cell {
    int constant = 0;
    int upvalue = 0;
    int global = 0;  ///< Where its name is among the constants' table, counted down from -1.
    std::string name{};
    std::uint64_t print = 0;
  };

  static constexpr std::size_t kBits = 4096;
  static std::size_t bit_of(const void* object) {
    return std::bit_cast<std::uintptr_t>(object) / alignof(std::max_align_t) % kBits;
  }

  void add_top(lua_State* lua);
  void look_into_table(lua_State* lua, int number);
  void look_into_function(lua_State* lua, int number);
  std::uint64_t print_of(lua_State* lua, const Cell& cell) const;

  int table_ = LUA_NOREF;
  std::unordered_map<const void*, int> numbers_;
  std::bitset<kBits> may_be_constant_;  // Spares most tables of a position the search.
  std::vector<std::string> names_;
  std::vector<Cell> cells_;
  std::string name_;  // Of the value that is being looked at.
  std::vector<Key> keys_;
};

}  // namespace hustings::script
