// The part of Lua's library that a script may use.

#pragma once

#include <lua.hpp>

namespace hustings::script {

/// Sets the globals of a fresh state. None reaches a file, catches an error or differs between runs, and each
/// charges for its work before it starts. Reading a global that does not exist is an error.
void offer_library(lua_State* lua);

/// From now on, making a global is an error too.
void close_globals(lua_State* lua);

// What `offer_library` is made of. Each works on the table at the top of the stack, which is Lua's own.
void guard_string_functions(lua_State* lua);
void guard_table_functions(lua_State* lua);
/// Sets the globals `pairs` and `next`.
void offer_ordered_traversal(lua_State* lua);

/// Replaces a function of the table at the top of the stack with `guard`, which can call `call_guarded`.
void guard(lua_State* lua, const char* name, lua_CFunction replacement);
/// Lua's own function takes over the call, so that its errors have the name by which it was called.
inline int call_guarded(lua_State* lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

}  // namespace hustings::script
