// The functions on strings, each charged for the most work that it could do. No hook can stop them once they
// have started.

#include <algorithm>

#include "engine/script/library.hpp"
#include "engine/script/sandbox.hpp"

namespace hustings::script {
namespace {

constexpr int kFind = 2;  // The upvalue that is Lua's own string.find.

std::string_view string_argument(lua_State* lua, int index) {
  luaL_checkstring(lua, index);
  return string_at(lua, index);
}

/// The length of the item that starts a pattern: a character, a class such as `%d`, or a set.
std::size_t length_of_item(std::string_view pattern) {
  if (pattern.front() != '[') return std::min<std::size_t>(pattern.front() == '%' ? 2 : 1, pattern.size());
  std::size_t end = pattern.starts_with("[^") ? 2 : 1;
  do {
    end += end < pattern.size() && pattern[end] == '%' ? 2U : 1U;
  } while (end < pattern.size() && pattern[end] != ']');
  return std::min(end + 1, pattern.size());
}

/// The most characters in a row, of the first argument, that an item matches.
double longest_run(lua_State* lua, std::string_view item) {
  const std::size_t length = lua_rawlen(lua, 1);
  if (item == "^") return static_cast<double>(length);  // Alone, it would be an anchor.
  charge(lua, static_cast<double>(length * item.size()));
  lua_pushlstring(lua, item.data(), item.size());
  lua_pushliteral(lua, "+");
  lua_concat(lua, 2);
  lua_Integer longest = 0;
  for (lua_Integer from = 1; from > 0; lua_pop(lua, 2)) {
    lua_pushvalue(lua, lua_upvalueindex(kFind));
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, -3);
    lua_pushinteger(lua, from);
    lua_call(lua, 3, 2);
    from = lua_isnil(lua, -2) ? 0 : lua_tointeger(lua, -1) + 1;
    longest = std::max(longest, from - lua_tointeger(lua, -2));
  }
  lua_pop(lua, 1);
  return static_cast<double>(longest);
}

/// How many ways there are to try a pattern at one place, if each repeated item can take up to `run(item)`.
template <class Run>
double ways_to_match(std::string_view pattern, double length, Run run) {
  double ways = 1;
  bool scans = false;  // Whether an item can look at the whole text without a choice.
  while (!pattern.empty()) {
    std::size_t taken = length_of_item(pattern);
    const std::string_view item = pattern.substr(0, taken);
    const char after = taken < pattern.size() ? pattern[taken] : ' ';
    if (item == "%b" || (item.size() == 2 && item[0] == '%' && item[1] >= '0' && item[1] <= '9')) {
      scans = true;
      taken += item == "%b" ? 2U : 0U;
    } else if (item == "%f" && after == '[') {
      taken += length_of_item(pattern.substr(taken));
    } else if (item != "(" && item != ")" && std::string_view("*+-?").find(after) != std::string_view::npos) {
      ways *= after == '?' ? 2 : run(item) + 1;
      ++taken;
    }
    pattern.remove_prefix(std::min(taken, pattern.size()));
  }
  return scans ? ways * (length + 1) : ways;
}

/// The most work that matching the second argument against the first can take.
double work_to_match(lua_State* lua, bool can_anchor) {
  constexpr double kSmallEnough = 2000;
  const auto length = static_cast<double>(string_argument(lua, 1).size());
  std::string_view pattern = string_argument(lua, 2);
  const bool is_anchored = can_anchor && pattern.starts_with('^');
  if (is_anchored) pattern.remove_prefix(1);
  const double for_each_way = (is_anchored ? 1 : length + 1) * static_cast<double>(pattern.size() + 1);
  const double rough =
      for_each_way * ways_to_match(pattern, length, [&](std::string_view) { return length; });
  if (rough <= kSmallEnough) return rough;
  const double work = for_each_way * ways_to_match(pattern, length, [&](std::string_view item) {
                        return longest_run(lua, item);
                      });
  if (work <= kMostWorkAtOnce) return work;
  Sandbox::of(lua).next_fault().id = kWithinLimits.id;
  hint(lua, "match a shorter text, or repeat fewer items");
  raise(lua, "this pattern could backtrack past the script's limit on work");
}

int match(lua_State* lua) {
  charge(lua, work_to_match(lua, true));
  return call_guarded(lua);
}

int find(lua_State* lua) {
  if (lua_toboolean(lua, 4) == 0) return match(lua);
  charge(lua, static_cast<double>(string_argument(lua, 1).size() * string_argument(lua, 2).size()));
  return call_guarded(lua);
}

int substitute(lua_State* lua) {
  if (lua_type(lua, 3) == LUA_TSTRING)
    charge(lua, static_cast<double>((string_argument(lua, 1).size() + 1) * lua_rawlen(lua, 3)));
  return match(lua);
}

/// Its upvalues are Lua's own iterator, and the work of a whole search, which is done again by each call
/// after the last match.
int next_match(lua_State* lua) {
  lua_settop(lua, 0);
  lua_pushvalue(lua, lua_upvalueindex(1));
  lua_call(lua, 0, LUA_MULTRET);
  const int results = lua_gettop(lua);
  if (results == 0) charge(lua, lua_tonumber(lua, lua_upvalueindex(2)));
  return results;
}

int each_match(lua_State* lua) {
  const double work = work_to_match(lua, false);
  charge(lua, work);
  call_guarded(lua);
  lua_pushnumber(lua, work);
  lua_pushcclosure(lua, next_match, 2);
  return 1;
}

int repeat(lua_State* lua) {
  const double times = luaL_checknumber(lua, 2);
  const std::size_t each =
      string_argument(lua, 1).size() + (lua_isnoneornil(lua, 3) ? 0 : string_argument(lua, 3).size());
  if (times * static_cast<double>(each) > 2 * kLongestString)
    Sandbox::of(lua).meter().exceed(Meter::Limit::string);
  charge(lua, times);
  return call_guarded(lua);
}

int bytes(lua_State* lua) {
  if (lua_gettop(lua) > 2) charge(lua, static_cast<double>(string_argument(lua, 1).size()));
  return call_guarded(lua);
}

/// An address differs between runs.
int format(lua_State* lua) {
  std::string_view rest = string_argument(lua, 1);
  for (std::size_t at = rest.find('%'); at != std::string_view::npos; at = rest.find('%')) {
    at = rest.find_first_not_of("-+ #.0123456789", at + 1);
    if (at == std::string_view::npos) break;
    if (rest[at] == 'p') raise(lua, "'%%p' is not offered to scripts");
    rest.remove_prefix(at + 1);
  }
  for (int index = 2; index <= lua_gettop(lua); ++index) {
    if (lua_istable(lua, index) || lua_isfunction(lua, index)) luaL_typeerror(lua, index, "string or number");
  }
  return call_guarded(lua);
}

}  // namespace

void guard_string_functions(lua_State* lua) {
  const int library = lua_gettop(lua);
  lua_getfield(lua, library, "find");
  for (const luaL_Reg& function : {luaL_Reg{"find", find}, luaL_Reg{"match", match},
                                   luaL_Reg{"gsub", substitute}, luaL_Reg{"gmatch", each_match}}) {
    lua_getfield(lua, library, function.name);
    lua_pushvalue(lua, library + 1);
    lua_pushcclosure(lua, function.func, kFind);
    lua_setfield(lua, library, function.name);
  }
  lua_settop(lua, library);
  guard(lua, "rep", repeat);
  guard(lua, "byte", bytes);
  guard(lua, "format", format);
}

}  // namespace hustings::script
