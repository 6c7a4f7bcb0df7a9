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

}  // namespace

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
  exchange_.actions = nullptr;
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

}  // namespace hustings::script
