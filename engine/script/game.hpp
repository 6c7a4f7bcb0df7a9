// A script as a game of the engine.

#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/script/pool.hpp"
#include "engine/script/tables.hpp"

namespace hustings::script {

/// A game that takes this many steps without a move is taken never to end.
inline constexpr int kMostIdleSteps = 10'000;

struct Move {
  Request::Kind kind = Request::Kind::roll;
  std::uint64_t value = 0;  ///< A hash of the question and the option.
  int index = 0;            ///< Where it was offered.
  std::optional<Player> player{};
  bool is_secret = false;
  std::string question{};
  std::string option{};

  bool operator==(const Move& other) const { return kind == other.kind && value == other.value; }
};

/// Of the machine's request.
Move move_of(Machine& machine, int index);
std::optional<int> index_of(Machine& machine, const Move& move);

/// Thrown when the same moves lead to another state, as they can if the script keeps state outside its
/// position.
class Diverged : public std::exception {
 public:
  const char* what() const noexcept override { return "the same moves did not give the same game twice"; }
};

struct StepSoFar;

/// A suspended coroutine cannot be copied. So a state is where it started and the answers since, and a copy
/// plays those again when it first needs a machine.
struct State : Progress {
  /// A copy has no machine.
  struct Held : Pool::Loan {
    Held() = default;
    Held(const Held& /*other*/) : Pool::Loan() {}
    Held(Held&&) = default;
    Held& operator=(Held other) noexcept {
      swap(other);
      return *this;
    }
    ~Held() = default;
  };

  std::shared_ptr<const std::string> origin{};  ///< A snapshot that a bot has imagined; null for a real game.
  std::optional<Player> last_chooser{};         ///< Of the last move, if that was a choice in this step.

  Prompt prompt{};
  std::shared_ptr<const ScriptFault> fault{};  ///< The first since the last move.
  bool is_at_gap = false;
  std::vector<Saying> sayings{};  ///< Since the last move.

  mutable Held machine{};
  mutable std::shared_ptr<const StepSoFar> step_so_far{};
};

class ScriptGame;

struct Settings {
  /// How closely a real game is looked at.
  enum class Watch : std::uint8_t {
    none,
    invariants,  ///< After each step, and thoroughly after some.
    thorough,
  };

  int players = 0;
  Watch watch = Watch::none;
  std::shared_ptr<const Tables> tables{};  ///< If given, a watched game tries them on every question.
  bool is_heard = false;                   ///< Whether states have their sayings.
  Datum changes{};                         ///< To the position that `setup` gives.
  LinesRun* lines = nullptr;               ///< If given, gets the lines that real games run.
  /// If given, no other gap counts as a fault, and no error.
  std::optional<std::string> only_gap{};
  /// Is called, and may throw, when an error or a limit stops a real game, or a limit an imagined one.
  std::function<void(const ScriptGame&, const State&)> on_fault{};
};

class ScriptGame {
 public:
  using State = script::State;
  using Move = script::Move;

  /// `invariants` are what `invariants()` gives, and must outlast the game.
  ScriptGame(std::shared_ptr<Pool> pool, Settings settings, std::span<const Invariant> invariants)
      : pool_(std::move(pool)), settings_(std::move(settings)), invariants_(invariants) {}

  int players() const { return settings_.players; }
  State start() const;
  static Prompt prompt(const State& state) { return state.prompt; }
  Move move(const State& state, int index) const { return move_of(machine(state), index); }
  void apply(State& state, const Move& move) const;
  /// Makes the moves of chance and of these players at random, until another has to decide. They are the
  /// moves that `next_move` would make, at less cost. The game must not be watched.
  void hurry(State& state, Players players, Random& random) const;
  /// No policy reads a script's position: `search` has it dealt again, and `referee` reads it through
  /// `decide`.
  static const State& view(const State& state, Player /*player*/) { return state; }
  State deal_hidden(const State& state, Player player, Random& random) const;
  Outcome outcome(const State& state) const { return machine(state).ending().outcome(); }
  /// A script has no rounds of its own, so these are its steps.
  static int rounds(const State& state) { return state.steps; }
  std::string_view gap(const State& state) const;
  std::span<const Invariant> invariants() const { return invariants_; }
  std::string_view broken_invariant(const State& state) const;

  const Settings& settings() const { return settings_; }
  const std::shared_ptr<Pool>& pool() const { return pool_; }
  ScriptGame with(Settings settings) const { return {pool_, std::move(settings), invariants_}; }
  /// One that is at this state.
  Machine& machine(const State& state) const;
  /// The moves that these answers make, from the start of a real game.
  std::vector<Move> moves_of(std::span<const int> answers) const;
  /// The state's fault, with the line that changed something outside the position, which takes a replay.
  ScriptFault located_fault(const State& state) const;

  /// How often `deal_hidden` was called, and how often it found no deal that fits what the player has seen.
  struct Deals {
    std::atomic<std::int64_t> tried = 0;
    std::atomic<std::int64_t> failed = 0;
  };
  const Deals& deals() const { return *deals_; }

 private:
  void report(State state, ScriptFault fault) const;
  [[noreturn]] void diverge(const State& state) const;
  void begin(Machine& machine, const State& state) const;
  void replay(Machine& machine, const State& state, std::size_t answers, int steps) const;
  void answer(State& state, Machine& machine, int index) const;
  void advance(State& state, Machine& machine) const;
  void watch_position(State& state, Machine& machine) const;
  void settle(State& state, Machine& machine) const;
  std::shared_ptr<const StepSoFar> recall_step(const State& state, Player player) const;

  std::shared_ptr<Pool> pool_;
  Settings settings_;
  std::span<const Invariant> invariants_;
  std::shared_ptr<Deals> deals_ = std::make_shared<Deals>();
};

static_assert(Game<ScriptGame>);

/// Plays by a script's tables.
class TablePolicy final : public Referee<ScriptGame> {
 public:
  /// Is told of a question that the tables cannot answer in a real game, and must throw.
  using OnFault = std::function<void(const ScriptGame&, const State&, const ScriptFault&)>;

  TablePolicy(std::shared_ptr<const Tables> tables, OnFault on_fault)
      : tables_(std::move(tables)), on_fault_(std::move(on_fault)) {}

  Verdict decide(const ScriptGame& game, const State& view, std::optional<Die> roll) const override;

 private:
  std::shared_ptr<const Tables> tables_;
  OnFault on_fault_;
};

}  // namespace hustings::script
