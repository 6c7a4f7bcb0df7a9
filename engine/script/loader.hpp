// Running a script's files, and finding what they define.

#pragma once

#include <lua.hpp>

#include <string>
#include <vector>

#include "engine/script/fault.hpp"
#include "engine/script/program.hpp"

namespace hustings::script {

/// A function that a script defines for the engine to call.
struct Function {
  std::string name;
  int reference = LUA_NOREF;  ///< In Lua's registry.
  int parameters = 0;
  Line line{};

  bool exists() const { return reference != LUA_NOREF; }
  void push(lua_State* lua) const { lua_rawgeti(lua, LUA_REGISTRYINDEX, reference); }
};

struct Definitions {
  Function setup{"setup"};
  Function step{"step"};
  Function unseen{"unseen"};
  std::vector<Function> invariants{};  ///< In the order of their names, as are the facts.
  std::vector<Function> facts{};
};

/// Runs the program's first file, and leaves what `require` has returned on the stack.
void run_files(lua_State* lua, const Program& program);
void read_definitions(lua_State* lua, Definitions& definitions);

}  // namespace hustings::script
