#include "engine/script/sandbox.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <utility>

namespace hustings::script {
namespace {

constexpr int kInstructionsBetweenHooks = 1000;
constexpr std::size_t kBytesInUnitOfWork = 16;
constexpr std::string_view kChunkPrefix = "file#";

/// Reads a number off the front of a text, and the mark after it.
template <class Whole>
bool take_number(std::string_view& text, Whole& number, char mark) {
  const auto [end, problem] = std::from_chars(text.begin(), text.end(), number);
  if (problem != std::errc() || end == text.end() || *end != mark) return false;
  text = {end + 1, text.end()};
  return true;
}

/// Lua starts a message with "file#0:12: ".
std::optional<Line> take_line(std::string_view& message) {
  if (!message.starts_with(kChunkPrefix)) return std::nullopt;
  std::string_view rest = message.substr(kChunkPrefix.size());
  Line line;
  if (!take_number(rest, line.file, ':') || !take_number(rest, line.number, ':')) return std::nullopt;
  message = rest.substr(rest.starts_with(' ') ? 1 : 0);
  return line;
}

}  // namespace

Sandbox::Sandbox(Exchange& exchange) : exchange_(exchange), main_(lua_newstate(allocate, this)) {
  *static_cast<Sandbox**>(lua_getextraspace(main_)) = this;
  lua_sethook(main_, hook, LUA_MASKCOUNT, kInstructionsBetweenHooks);
  for (lua_State** coroutine : {&play_, &aside_}) {
    *coroutine = lua_newthread(main_);
    luaL_ref(main_, LUA_REGISTRYINDEX);
  }
}

/// For a new block, `old_size` is the type of what it will hold.
void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size) {
  constexpr std::size_t kStringHeader = 32;
  Sandbox& self = *static_cast<Sandbox*>(sandbox);
  if (size == 0) {
    if (block != nullptr) self.arena_.release(block, old_size);
    return nullptr;
  }
  if (block != nullptr && Arena::is_same_class(size, old_size)) return block;
  if (block == nullptr && old_size == LUA_TSTRING && size > kLongestString + kStringHeader &&
      self.caps_strings_)
    self.meter_.exceed(Meter::Limit::string);
  if (!self.meter_.charge(static_cast<std::int64_t>(std::min(size, kMostMemory) / kBytesInUnitOfWork)))
    return nullptr;
  void* fresh = self.arena_.allocate(size);
  if (fresh == nullptr) {
    self.meter_.charge(kMostMemory /
                       kBytesInUnitOfWork);  // Lua now collects all its garbage, and asks again.
  } else if (block != nullptr) {
    std::memcpy(fresh, block, std::min(old_size, size));
    self.arena_.release(block, old_size);
  }
  return fresh;
}

void Sandbox::hook(lua_State* lua, lua_Debug* event) {
  if (event->event == LUA_HOOKCOUNT) {
    charge(lua, kInstructionsBetweenHooks);
  } else {
    of(lua).tracer_(lua, *event);
    charge(lua, 1);
  }
}

Sandbox::Stop Sandbox::resume(lua_State* coroutine, int arguments) {
  int results = 0;
  meter_.start_stretch();
  const int status = lua_resume(coroutine, nullptr, arguments, &results);
  meter_.end_stretch();
  if (status == LUA_ERRMEM) meter_.exceed(Meter::Limit::memory);
  if (status == LUA_OK) return Stop::returned;
  return status == LUA_YIELD ? Stop::yielded : Stop::failed;
}

ScriptFault Sandbox::fault_in(lua_State* coroutine) {
  ScriptFault fault = std::exchange(next_fault_, {});
  if (meter_.exceeded() != Meter::Limit::none) {
    fault = fault_for(meter_.exceeded());
    fault.lines = lines_of(coroutine);
    return fault;
  }
  std::string_view message = "the script raised an error that is not a string";
  if (lua_type(coroutine, -1) == LUA_TSTRING) message = string_at(coroutine, -1);
  const std::optional<Line> named = take_line(message);
  if (fault.lines.empty()) fault.lines = lines_of(coroutine);
  // An error can blame a caller, and a syntax error is in no call.
  if (named && std::ranges::count(fault.lines, *named) == 0) fault.lines.insert(fault.lines.begin(), *named);
  if (named) fault.lines.erase(fault.lines.begin(), std::ranges::find(fault.lines, *named));
  fault.message = message;
  if (fault.id.empty())
    fault.id = message.starts_with("stack overflow") ? kWithinLimits.id : kScriptErrors.id;
  return fault;
}

void Sandbox::restore_image() {
  arena_.restore_image();
  meter_.start_game();
  tracer_ = nullptr;
}

void Sandbox::trace(Tracer tracer) {
  tracer_ = std::move(tracer);
  constexpr int kEveryEvent = LUA_MASKCOUNT | LUA_MASKLINE | LUA_MASKCALL | LUA_MASKRET;
  for (lua_State* coroutine : {play_, aside_})
    lua_sethook(coroutine, hook, kEveryEvent, kInstructionsBetweenHooks);
}

void charge(lua_State* lua, double work) {
  // A script can make it negative, or no number at all.
  const auto counted = static_cast<std::int64_t>(work > 0 ? std::min(work, 2.0 * kMostWorkAtOnce) : 0);
  if (!Sandbox::of(lua).meter().charge(counted)) raise(lua, "past a limit");
}

void push_chunk_name(lua_State* lua, std::size_t file) {
  lua_pushliteral(lua, "=");
  lua_pushlstring(lua, kChunkPrefix.data(), kChunkPrefix.size());
  lua_pushinteger(lua, static_cast<lua_Integer>(file));
  lua_concat(lua, 3);
}

std::optional<std::size_t> file_of(const lua_Debug& function) {
  const std::string_view name(static_cast<const char*>(function.short_src));
  if (!name.starts_with(kChunkPrefix)) return std::nullopt;
  std::size_t file = 0;
  std::from_chars(name.begin() + kChunkPrefix.size(), name.end(), file);
  return file;
}

std::vector<Line> lines_of(lua_State* coroutine) {
  constexpr int kMostLevels = 12;
  std::vector<Line> lines;
  lua_Debug call{};
  for (int level = 0; level < kMostLevels && lua_getstack(coroutine, level, &call) != 0; ++level) {
    lua_getinfo(coroutine, "Sl", &call);
    const std::optional<std::size_t> file = file_of(call);
    if (file && std::ranges::count(lines, Line{*file, call.currentline}) == 0)
      lines.push_back({*file, call.currentline});
  }
  return lines;
}

}  // namespace hustings::script
