// Running one game of a script.

#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/script/loader.hpp"
#include "engine/script/requests.hpp"
#include "engine/script/sandbox.hpp"
#include "engine/script/snapshot.hpp"

namespace hustings::script {

/// A list whose items a player cannot see.
struct UnseenList {
  int pool = 0;  ///< Which result of `unseen` it is in. An item could be in any list of its pool.
  std::vector<std::string> items{};
};

using Unseen = std::vector<UnseenList>;

/// A place in one of those lists. Both count from 0.
struct Slot {
  std::size_t list = 0;
  std::size_t place = 0;

  bool operator==(const Slot&) const = default;
};

/// For each line that has code, in the functions that were met, whether it has run.
using LinesRun = std::map<Line, bool>;

/// For an error about what a function has returned.
template <class... Arguments>
[[noreturn]] void blame(lua_State* lua, const Function& function, const char* message,
                        Arguments... arguments) {
  Sandbox::of(lua).next_fault().lines = {function.line};
  raise(lua, message, arguments...);
}

/// A loaded script, and the game that it is playing. It serves one thread at a time. Whatever goes wrong, in
/// any call, leaves it `failed` until it is reset, and a failed machine answers with nothing.
class Machine {
 public:
  enum class Status : std::uint8_t { between_steps, asking, over, stuck, failed };

  /// The program must outlast it.
  explicit Machine(const Program& program);

  Status status() const { return status_; }
  bool is_stopped() const { return status_ == Status::stuck || status_ == Status::failed; }
  /// Of a machine that is stuck or has failed.
  const ScriptFault& fault() const { return fault_; }
  const Definitions& definitions() const { return definitions_; }
  int players() const { return exchange_.players; }
  const Request& request() const { return exchange_.request; }
  const Ending& ending() const { return *exchange_.ending; }
  std::int64_t work() { return sandbox_.meter().work(); }

  // Starting. Each of the last three follows `reset`, and `place` may also follow a step.
  void reset(int players);
  void set_up();
  void place(std::string_view snapshot);
  /// Changes the fields that are given, and in a table of names those inside it. Call it after `set_up`.
  void change_position(const Datum& changes);

  // Playing.
  void step();
  /// A side, an item or an option of the request, from 0.
  std::string option(int index);
  void answer(int index);
  void fail(ScriptFault fault);
  /// While it is given, `step` also goes on to the next steps, for as long as each makes a move.
  void hurry(const Hurry* hurry) { exchange_.hurry = hurry; }

  // Looking.
  /// It is empty if the position holds what it may not, which fails the machine. It lasts until the next.
  std::string_view snapshot();
  /// As a player sees it, or whole.
  Datum position(std::optional<Player> viewer);
  /// The first of the script's invariants that is not true.
  const Function* broken_invariant();
  /// A fact of a player, which may be about an option of the request.
  Datum fact(const Function& fact, int player, std::optional<int> option);
  Unseen unseen(Player player);
  /// Calls it for each player, so that an error in it shows.
  void try_unseen();
  /// Swaps each pair in turn, in the lists of the last call of `unseen`.
  void swap_unseen(std::span<const std::pair<Slot, Slot>> pairs);
  /// The name of something outside the position that has changed since the script loaded.
  std::optional<std::string> changed_constant() const { return constants_.changed(sandbox_.main()); }

  // Watching, until the next reset.
  void hear_sayings() { exchange_.is_heard = true; }
  std::vector<Saying> take_sayings() { return std::exchange(exchange_.sayings, {}); }
  void count_actions(ActionCounts& actions) { exchange_.actions = &actions; }
  void trace_lines(LinesRun& lines);
  /// Keeps `line` at the last one that made `changed_constant` say something.
  void trace_constants(std::optional<Line>& line);

 private:
  template <class Work>
  bool run_aside(Work work);
  void resume_step(int arguments);
  void take_stop(lua_State* coroutine);
  bool call_unseen(Player player);
  void add_unseen_pool(lua_State* lua, int pool);

  Exchange exchange_;
  Sandbox sandbox_{exchange_};
  Definitions definitions_;
  Constants constants_;
  SnapshotWriter writer_;
  int position_ = LUA_NOREF;  // These two are in Lua's registry.
  int unseen_ = LUA_NOREF;
  std::vector<const void*> unseen_lists_;
  std::vector<int> unseen_pools_;
  Status status_ = Status::between_steps;
  ScriptFault fault_;
  bool is_loaded_ = false;
};

template <class Work>
bool Machine::run_aside(Work work) {
  if (is_stopped()) return false;
  if (sandbox_.run_aside(work)) return true;
  take_stop(sandbox_.aside());
  return false;
}

}  // namespace hustings::script
