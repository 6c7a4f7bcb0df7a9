#include "engine/script/machine.hpp"

#include <algorithm>

#include "engine/script/library.hpp"
#include "engine/script/read_datum.hpp"
#include "engine/script/read_only.hpp"

namespace hustings::script {
namespace {

int reserve_reference(lua_State* lua) {
  lua_pushboolean(lua, 0);
  return luaL_ref(lua, LUA_REGISTRYINDEX);
}

/// For an error about what a function has returned.
template <class... Arguments>
[[noreturn]] void blame(lua_State* lua, const Function& function, const char* message,
                        Arguments... arguments) {
  Sandbox::of(lua).next_fault().lines = {function.line};
  raise(lua, message, arguments...);
}

/// Into the table at the top of the stack.
void merge(lua_State* lua, const Table& changes) {
  for (const Entry& entry : changes) {
    push_datum(lua, entry.key);
    lua_pushvalue(lua, -1);
    const auto* inner = std::get_if<Table>(&entry.value);
    if (lua_rawget(lua, -3) == LUA_TTABLE && inner != nullptr && !is_list(*inner) && !unwrap(lua, -1)) {
      merge(lua, *inner);
      lua_pop(lua, 2);
    } else {
      lua_pop(lua, 1);
      push_datum(lua, entry.value);
      lua_settable(lua, -3);
    }
  }
}

/// The stack has `step` and the position.
int run_steps(lua_State* lua) {
  const auto end_run = [](lua_State* /*lua*/, int /*status*/, lua_KContext /*context*/) { return 0; };
  Progress& progress = Sandbox::of(lua).exchange().hurry->progress;
  for (;; progress.begin_step()) {
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    lua_callk(lua, 1, 0, 0, end_run);
    if (progress.answers.size() == progress.answers_before_step) return 0;
  }
}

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

template <class Work>
bool Machine::run_aside(Work work) {
  if (is_stopped()) return false;
  if (sandbox_.run_aside(work)) return true;
  take_stop(sandbox_.aside());
  return false;
}

Machine::Machine(const Program& program) : exchange_{.program = &program} {
  is_loaded_ = run_aside([&](lua_State* lua) {
    offer_library(lua);
    offer_data(lua, program);
    offer_requests(lua);
    position_ = reserve_reference(lua);
    unseen_ = reserve_reference(lua);
    sandbox_.cap_strings();
    // Garbage is collected as it goes, so that the image is small.
    lua_gc(lua, LUA_GCCOLLECT);
    run_files(lua, program);
    lua_gc(lua, LUA_GCCOLLECT);
    close_globals(lua);
    constants_.gather(lua);
    read_definitions(lua, definitions_);
    lua_gc(lua, LUA_GCCOLLECT);
  });
  if (!is_loaded_) return;
  lua_settop(sandbox_.aside(), 0);
  sandbox_.keep_image();
}

void Machine::reset(int players) {
  if (!is_loaded_) return;
  sandbox_.restore_image();
  sandbox_.next_fault() = {};
  status_ = Status::between_steps;
  exchange_.players = players;
  exchange_.ending.reset();
  exchange_.gap.reset();
  exchange_.hurry = nullptr;
  exchange_.is_heard = false;
  exchange_.sayings.clear();
}

void Machine::set_up() {
  run_aside([&](lua_State* lua) {
    definitions_.setup.push(lua);
    lua_pushinteger(lua, exchange_.players);
    lua_call(lua, 1, 1);
    if (!lua_istable(lua, -1))
      blame(lua, definitions_.setup, "setup must return the position, as a table, and gave %s",
            luaL_typename(lua, -1));
    lua_rawseti(lua, LUA_REGISTRYINDEX, position_);
  });
}

void Machine::place(std::string_view snapshot) {
  if (status_ == Status::over) {
    lua_resetthread(sandbox_.play());
    lua_settop(sandbox_.play(), 0);
    exchange_.ending.reset();
    status_ = Status::between_steps;
  }
  sandbox_.meter().start_game();
  run_aside([&](lua_State* lua) {
    push_snapshot(lua, snapshot, constants_);
    lua_rawseti(lua, LUA_REGISTRYINDEX, position_);
  });
}

void Machine::change_position(const Datum& changes) {
  run_aside([&](lua_State* lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, position_);
    merge(lua, std::get<Table>(changes));
  });
}

void Machine::step() {
  lua_State* lua = sandbox_.play();
  lua_settop(lua, 0);
  if (exchange_.hurry != nullptr) lua_pushcfunction(lua, run_steps);
  definitions_.step.push(lua);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, position_);
  resume_step(lua_gettop(lua) - 1);
}

void Machine::answer(int index) {
  exchange_.answer = index;
  lua_pop(sandbox_.play(), 1);
  resume_step(0);
}

void Machine::resume_step(int arguments) {
  exchange_.is_in_step = true;
  const Sandbox::Stop stop = sandbox_.resume(sandbox_.play(), arguments);
  exchange_.is_in_step = false;
  if (stop == Sandbox::Stop::failed) {
    take_stop(sandbox_.play());
  } else {
    status_ = stop == Sandbox::Stop::yielded ? Status::asking : Status::between_steps;
  }
}

void Machine::take_stop(lua_State* coroutine) {
  const bool is_within_limits = sandbox_.meter().exceeded() == Meter::Limit::none;
  if (is_within_limits && exchange_.gap) {
    status_ = Status::stuck;
    fault_ = *exchange_.gap;
  } else if (is_within_limits && exchange_.ending && coroutine == sandbox_.play()) {
    status_ = Status::over;
  } else {
    fail(sandbox_.fault_in(coroutine));
  }
}

void Machine::fail(ScriptFault fault) {
  if (is_stopped()) return;
  status_ = Status::failed;
  fault_ = std::move(fault);
  if (fault_.lines.empty() && definitions_.step.exists()) fault_.lines = {definitions_.step.line};
}

std::string Machine::option(int index) {
  if (exchange_.request.kind == Request::Kind::roll) return std::to_string(index + 1);
  lua_State* lua = sandbox_.main();
  lua_rawgeti(sandbox_.play(), -1, index + 1);
  lua_xmove(sandbox_.play(), lua, 1);
  std::string text = text_at(lua, -1);
  lua_pop(lua, 1);
  return text;
}

std::string_view Machine::snapshot() {
  if (is_stopped()) return {};
  lua_State* lua = sandbox_.main();
  lua_rawgeti(lua, LUA_REGISTRYINDEX, position_);
  const std::optional<std::string> problem = writer_.write(lua, constants_);
  lua_pop(lua, 1);
  if (!problem) return writer_.bytes();
  fail({std::string(kScriptErrors.id), *problem, "a position holds numbers, strings, booleans and tables"});
  return {};
}

Datum Machine::position(std::optional<Player> viewer) {
  unseen_lists_.clear();
  if (!is_loaded_ || (viewer && definitions_.unseen.exists() && !call_unseen(*viewer))) return {};
  lua_State* lua = sandbox_.main();
  lua_rawgeti(lua, LUA_REGISTRYINDEX, position_);
  Datum datum = lua_istable(lua, -1) ? read_datum(lua, -1, unseen_lists_) : Datum();
  lua_pop(lua, 1);
  return datum;
}

const Function* Machine::broken_invariant() {
  const Function* broken = nullptr;
  if (definitions_.invariants.empty()) return broken;
  run_aside([&](lua_State* lua) {
    for (const Function& invariant : definitions_.invariants) {
      invariant.push(lua);
      lua_rawgeti(lua, LUA_REGISTRYINDEX, position_);
      lua_call(lua, 1, 1);
      if (lua_toboolean(lua, -1) == 0 && broken == nullptr) broken = &invariant;
      lua_pop(lua, 1);
    }
  });
  return broken;
}

Datum Machine::fact(const Function& fact, int player, std::optional<int> option) {
  Datum datum;
  run_aside([&](lua_State* lua) {
    fact.push(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, position_);
    lua_pushinteger(lua, player);
    if (option) {
      lua_rawgeti(sandbox_.play(), -1, *option + 1);
      lua_xmove(sandbox_.play(), lua, 1);
    }
    lua_call(lua, option ? 3 : 2, 1);
    if (lua_istable(lua, -1) || lua_isfunction(lua, -1)) {
      blame(lua, fact, "the fact '%s' must be a number, a flag or a name, and is a %s", fact.name.c_str(),
            luaL_typename(lua, -1));
    }
    datum = read_datum(lua, -1);
  });
  return datum;
}

bool Machine::call_unseen(Player player) {
  unseen_lists_.clear();
  unseen_pools_.clear();
  return run_aside([&](lua_State* lua) {
    lua_newtable(lua);
    definitions_.unseen.push(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, position_);
    lua_pushinteger(lua, static_cast<int>(player) + 1);
    lua_call(lua, 2, LUA_MULTRET);
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    const int last = std::max(lua_gettop(lua), 2);
    for (int pool = 2; pool <= last; ++pool) {
      add_unseen_pool(lua, pool);
      lua_settop(lua, last);
    }
    lua_settop(lua, 1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, unseen_);
  });
}

/// Appends the lists of the result at `pool` to the table at the bottom of the stack.
void Machine::add_unseen_pool(lua_State* lua, int pool) {
  const Function& unseen = definitions_.unseen;
  std::vector<Key>& keys = sandbox_.keys();
  keys.clear();
  if (!lua_istable(lua, pool) || !push_entries(lua, pool, keys))
    blame(lua, unseen, "unseen must return a list of lists, and gave %s", luaL_typename(lua, pool));
  for (const Key& key : keys) {
    lua_pushvalue(lua, key.at + 1);
    if (!lua_istable(lua, -1) || unwrap(lua, -1)) {
      hint(lua, "keep even a single hidden card in a list of its own");
      blame(lua, unseen, "unseen must return a list of the position's lists, and one of them is a %s",
            lua_istable(lua, -1) ? "read-only table" : luaL_typename(lua, -1));
    }
    lua_pushnil(lua);
    if (lua_next(lua, -2) != 0) {
      lua_pop(lua, 2);
      if (lua_rawlen(lua, -1) == 0)
        blame(lua, unseen, "unseen can hide only lists, whose keys are 1, 2, 3 and so on");
    }
    charge(lua, static_cast<double>(unseen_lists_.size()));
    if (std::ranges::count(unseen_lists_, lua_topointer(lua, -1)) == 0) {
      unseen_lists_.push_back(lua_topointer(lua, -1));
      unseen_pools_.push_back(pool - 2);
      lua_rawseti(lua, 1, std::ssize(unseen_lists_));
    } else {
      lua_pop(lua, 1);
    }
  }
}

Unseen Machine::unseen(Player player) {
  Unseen lists;
  if (!definitions_.unseen.exists() || !call_unseen(player)) return lists;
  const bool is_read = run_aside([&](lua_State* lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, unseen_);
    for (const int pool : unseen_pools_) {
      std::vector<std::string>& items = lists.emplace_back(UnseenList{pool}).items;
      lua_rawgeti(lua, 1, std::ssize(lists));
      for (; lua_rawgeti(lua, 2, std::ssize(items) + 1) != LUA_TNIL; lua_pop(lua, 1)) {
        items.push_back(text_at(lua, 3));
        charge(lua, 1);
      }
      lua_settop(lua, 1);
    }
  });
  return is_read ? lists : Unseen();
}

void Machine::try_unseen() {
  if (!definitions_.unseen.exists()) return;
  for (const Player player : Players::first(players())) call_unseen(player);
}

void Machine::swap_unseen(std::span<const std::pair<Slot, Slot>> pairs) {
  run_aside([&](lua_State* lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, unseen_);
    for (const auto& [one, other] : pairs) {
      lua_rawgeti(lua, 1, static_cast<lua_Integer>(one.list) + 1);
      lua_rawgeti(lua, 1, static_cast<lua_Integer>(other.list) + 1);
      lua_rawgeti(lua, 2, static_cast<lua_Integer>(one.place) + 1);
      lua_rawgeti(lua, 3, static_cast<lua_Integer>(other.place) + 1);
      lua_rawseti(lua, 2, static_cast<lua_Integer>(one.place) + 1);
      lua_rawseti(lua, 3, static_cast<lua_Integer>(other.place) + 1);
      lua_settop(lua, 1);
    }
  });
}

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
