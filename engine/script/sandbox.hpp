// A Lua state within limits.
//
// Lua raises its errors with longjmp. So a function that Lua calls keeps no local that has a destructor, and
// anything that may allocate in Lua runs inside a coroutine.

#pragma once

#include <lua.hpp>

#include <functional>
#include <string>
#include <vector>

#include "engine/script/arena.hpp"
#include "engine/script/keys.hpp"

namespace hustings::script {

struct Exchange;

class Sandbox {
 public:
  enum class Stop : std::uint8_t { returned, yielded, failed };
  /// Is called before each line, and on each call and return.
  using Tracer = std::function<void(lua_State*, lua_Debug&)>;

  explicit Sandbox(Exchange& exchange);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

  /// Its stack is for reading values. No code runs on it.
  lua_State* main() const { return main_; }
  /// The coroutine of a step, which waits for rolls and choices.
  lua_State* play() const { return play_; }
  /// The coroutine of all else.
  lua_State* aside() const { return aside_; }
  Exchange& exchange() const { return exchange_; }
  Meter& meter() { return meter_; }
  /// Room to sort keys in.
  std::vector<Key>& keys() { return keys_; }

  /// A coroutine's stack outlasts its error, so even a lack of memory has a line.
  Stop resume(lua_State* coroutine, int arguments);
  /// Calls `work(lua)` aside, and says whether it returned.
  template <class Work>
  bool run_aside(Work work) {
    lua_settop(aside_, 0);
    lua_pushcfunction(aside_, [](lua_State* lua) {
      Work& given = *static_cast<Work*>(lua_touserdata(lua, 1));
      lua_pop(lua, 1);
      given(lua);
      return lua_gettop(lua);
    });
    lua_pushlightuserdata(aside_, &work);
    return resume(aside_, 1) == Stop::returned;
  }

  /// What is known of the error that is about to be raised, besides its message.
  ScriptFault& next_fault() { return next_fault_; }
  /// Of a coroutine that has failed.
  ScriptFault fault_in(lua_State* coroutine);

  /// From now on, strings are capped. What the kit gives may be longer.
  void cap_strings() { caps_strings_ = true; }
  void keep_image() { arena_.keep_image(); }
  /// Puts the state back as it was kept, with a fresh meter and no tracer.
  void restore_image();
  void trace(Tracer tracer);

 private:
  static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
  static void hook(lua_State* lua, lua_Debug* event);

  Exchange& exchange_;
  Arena arena_;
  Meter meter_;
  bool caps_strings_ = false;
  lua_State* main_ = nullptr;  // It is never closed, as all that it owns is in the arena.
  lua_State* play_ = nullptr;
  lua_State* aside_ = nullptr;
  std::vector<Key> keys_;
  ScriptFault next_fault_;
  Tracer tracer_;
};

/// Raises an error in the script. The message has the format of `lua_pushfstring`.
template <class... Arguments>
[[noreturn]] void raise(lua_State* lua, const char* message, Arguments... arguments) {
  lua_pushfstring(lua, message, arguments...);
  lua_error(lua);
  __builtin_unreachable();
}

/// Gives the next error a hint.
inline void hint(lua_State* lua, const char* text) { Sandbox::of(lua).next_fault().hint = text; }

/// Counts work that is about to be done, and raises an error if it is too much.
void charge(lua_State* lua, double work);

/// The name under which a file of the program is loaded.
void push_chunk_name(lua_State* lua, std::size_t file);
/// The file that a function is in, once `S` has been asked of it. A function of the library has none.
std::optional<std::size_t> file_of(const lua_Debug& function);
/// Where a coroutine is, and the calls that led there.
std::vector<Line> lines_of(lua_State* coroutine);

}  // namespace hustings::script
