// Following a machine's script line by line.

#include "engine/script/machine.hpp"

namespace hustings::script {
namespace {

/// Adds the lines that have code, of the function at the top of the stack.
void add_lines(lua_State* lua, LinesRun& lines) {
  lua_Debug function{};
  lua_pushvalue(lua, -1);
  lua_getinfo(lua, ">SL", &function);
  if (const std::optional<std::size_t> file = file_of(function)) {
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
      lines.try_emplace({*file, static_cast<int>(lua_tointeger(lua, -2))}, false);
  }
  lua_pop(lua, 1);
}

}  // namespace

void Machine::trace_lines(LinesRun& lines) {
  run_aside([&](lua_State* lua) {
    constants_.for_each_function(lua, [&](lua_State* on) { add_lines(on, lines); });
  });
  sandbox_.trace([&lines](lua_State* lua, lua_Debug& event) {
    lua_getinfo(lua, "Sl", &event);
    const std::optional<std::size_t> file = file_of(event);
    if (!file) return;
    if (event.event == LUA_HOOKLINE) {
      lines[{*file, event.currentline}] = true;
    } else if (!lines.contains({*file, event.currentline})) {
      lua_getinfo(lua, "f", &event);
      add_lines(lua, lines);
      lua_pop(lua, 1);
    }
  });
}

void Machine::trace_constants(std::optional<Line>& line) {
  sandbox_.trace([this, &line](lua_State* lua, lua_Debug& event) {
    if (changed_constant()) return;
    // After a return, the caller's line goes on.
    if (event.event == LUA_HOOKRET && lua_getstack(lua, 1, &event) == 0) return;
    lua_getinfo(lua, "Sl", &event);
    if (const std::optional<std::size_t> file = file_of(event)) line = Line{*file, event.currentline};
  });
}

}  // namespace hustings::script
