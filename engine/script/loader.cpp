#include "engine/script/loader.hpp"

#include <algorithm>

#include "engine/script/read_only.hpp"
#include "engine/script/sandbox.hpp"

namespace hustings::script {
namespace {

constexpr std::size_t kMostFunctions = 200;

/// Pushes what the file returns.
void run_file(lua_State* lua, const Program& program, std::size_t file) {
  const std::string& text = program.files[file].text;
  push_chunk_name(lua, file);
  if (luaL_loadbufferx(lua, text.data(), text.size(), lua_tostring(lua, -1), "t") != LUA_OK) lua_error(lua);
  lua_remove(lua, -2);
  lua_call(lua, 0, 1);
}

/// Its upvalues are the program, which is nil once it has loaded, and the results by name.
int require(lua_State* lua) {
  constexpr int kResults = lua_upvalueindex(2);
  luaL_checktype(lua, 1, LUA_TSTRING);
  lua_settop(lua, 1);
  const char* name = luaL_gsub(lua, lua_tostring(lua, 1), ".", "/");
  const int known = lua_getfield(lua, kResults, name);
  if (known == LUA_TLIGHTUSERDATA) raise(lua, "%s.lua is required again while it is loading", name);
  if (known != LUA_TNIL) return 1;
  const auto* program = static_cast<const Program*>(lua_touserdata(lua, lua_upvalueindex(1)));
  if (program == nullptr) {
    hint(lua, "require it at the top of the file");
    raise(lua, "%s.lua was not required while the script loaded", name);
  }
  const auto file = std::ranges::find(program->files, name, &File::name);
  if (file == program->files.end()) {
    Sandbox::of(lua).next_fault().lacking_file = name;
    raise(lua, "the kit has no %s.lua", name);
  }
  lua_pushlightuserdata(lua, nullptr);
  lua_setfield(lua, kResults, name);
  run_file(lua, *program, static_cast<std::size_t>(file - program->files.begin()));
  if (lua_isnil(lua, -1)) lua_pushboolean(lua, 1);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, kResults, name);
  return 1;
}

/// Pops the function.
void take_function(lua_State* lua, Function& function) {
  if (!lua_isfunction(lua, -1))
    raise(lua, "'%s' must be a function, and is a %s", function.name.c_str(), luaL_typename(lua, -1));
  lua_Debug about{};
  lua_pushvalue(lua, -1);
  lua_getinfo(lua, ">Su", &about);
  function.parameters = about.nparams;
  function.line = {file_of(about).value_or(0), std::max(about.linedefined, 1)};
  function.reference = luaL_ref(lua, LUA_REGISTRYINDEX);
}

/// Pushes it, if it is there.
bool push_global(lua_State* lua, const char* name) {
  lua_settop(lua, 0);
  lua_pushglobaltable(lua);
  lua_pushstring(lua, name);
  return lua_rawget(lua, 1) != LUA_TNIL;
}

void read_required(lua_State* lua, Function& function, const char* parameter) {
  const char* name = function.name.c_str();
  if (!push_global(lua, name)) {
    hint(lua, lua_pushfstring(lua, "write 'function %s(%s)', without 'local'", name, parameter));
    raise(lua, "the script does not define '%s'", name);
  }
  take_function(lua, function);
}

void read_named(lua_State* lua, const char* name, std::vector<Function>& functions) {
  if (!push_global(lua, name)) return;
  std::vector<Key>& keys = Sandbox::of(lua).keys();
  keys.clear();
  if (!lua_istable(lua, 2)) raise(lua, "'%s' must be a table of functions, by name", name);
  if (!push_entries(lua, 2, keys) || keys.size() > kMostFunctions)
    raise(lua, "'%s' is past the limit of %d functions", name, static_cast<int>(kMostFunctions));
  for (const Key& key : keys) {
    if (key.kind != Key::Kind::string) raise(lua, "each of '%s' needs a name", name);
    functions.push_back({std::string(key.text)});
    lua_pushvalue(lua, key.at + 1);
    take_function(lua, functions.back());
  }
}

}  // namespace

void run_files(lua_State* lua, const Program& program) {
  lua_settop(lua, 0);
  lua_newtable(lua);
  lua_pushlightuserdata(lua, nullptr);
  lua_setfield(lua, 1, program.files.front().name.c_str());
  lua_pushlightuserdata(lua, const_cast<Program*>(&program));  // Lua has no pointer to const.
  lua_pushvalue(lua, 1);
  lua_pushcclosure(lua, require, 2);
  lua_pushvalue(lua, 2);
  lua_setglobal(lua, "require");

  run_file(lua, program, 0);
  lua_pushnil(lua);
  lua_setupvalue(lua, 2, 1);
  lua_settop(lua, 1);
}

void read_definitions(lua_State* lua, Definitions& definitions) {
  read_required(lua, definitions.setup, "players");
  read_required(lua, definitions.step, "game");
  if (push_global(lua, "unseen")) take_function(lua, definitions.unseen);
  read_named(lua, "invariants", definitions.invariants);
  read_named(lua, "facts", definitions.facts);
  lua_settop(lua, 0);
}

}  // namespace hustings::script
