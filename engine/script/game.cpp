#include "engine/script/game.hpp"

#include <algorithm>

#include "engine/core/inspection.hpp"
#include "engine/script/watch.hpp"

namespace hustings::script {
namespace {

using Status = Machine::Status;

std::uint64_t value_of(const Request& request, const std::string& option) {
  return hash_of(option, request.kind == Request::Kind::choice ? request.hash_of_question : hash_of(""));
}

/// Each of the first steps, where most faults show, and then a sample that differs from game to game.
bool is_thorough_step(const State& state) {
  constexpr int kFirstSteps = 2;
  constexpr int kOneIn = 16;
  const std::uint64_t lately =
      state.answers.empty() ? 0 : state.answers.size() + static_cast<std::size_t>(state.answers.back());
  return state.steps <= kFirstSteps ||
         Random::for_game(static_cast<std::uint64_t>(state.steps), lately).below(kOneIn) == 0;
}

void note(State& state, std::optional<ScriptFault> fault) {
  if (fault && !state.fault) state.fault = std::make_shared<const ScriptFault>(std::move(*fault));
}

ScriptFault endless(const std::string& how) {
  return {std::string(kGameEnds.id), "the game has not ended after " + how, "some step must call finish"};
}

}  // namespace

Move move_of(Machine& machine, int index) {
  const Request& request = machine.request();
  Move move{request.kind, 0, index, request.player, request.is_secret, {}, machine.option(index)};
  if (request.kind == Request::Kind::choice) move.question = request.question;
  move.value = value_of(request, move.option);
  return move;
}

std::optional<int> index_of(Machine& machine, const Move& move) {
  const Request& request = machine.request();
  if (machine.status() != Status::asking || request.kind != move.kind) return std::nullopt;
  if (request.kind == Request::Kind::choice && request.question != move.question) return std::nullopt;
  if (move.index < request.choices && machine.option(move.index) == move.option) return move.index;
  for (int index = 0; index < request.choices; ++index) {
    if (machine.option(index) == move.option) return index;
  }
  return std::nullopt;
}

void ScriptGame::begin(Machine& machine, const State& state) const {
  if (state.origin) {
    machine.place(*state.origin);
    return;
  }
  machine.set_up();
  if (settings_.changes != Datum()) machine.change_position(settings_.changes);
}

State ScriptGame::start() const {
  State state;
  static_cast<Pool::Loan&>(state.machine) = pool_->borrow(players());
  Machine& machine = *state.machine;
  if (settings_.is_heard) machine.hear_sayings();
  if (settings_.lines != nullptr) machine.trace_lines(*settings_.lines);
  begin(machine, state);
  advance(state, machine);
  return state;
}

void ScriptGame::replay(Machine& machine, const State& state, std::size_t answers, int steps) const {
  begin(machine, state);
  for (std::size_t given = 0;;) {
    if (machine.status() == Status::between_steps && steps-- > 0) {
      machine.step();
    } else if (machine.status() == Status::asking && given < answers &&
               state.answers[given] < machine.request().choices) {
      machine.answer(state.answers[given++]);
    } else {
      return;
    }
  }
}

Machine& ScriptGame::machine(const State& state) const {
  if (state.machine) return *state.machine;
  Pool::Loan machine = pool_->borrow(players());
  replay(*machine, state, state.answers.size(), state.steps);
  const bool is_asking =
      machine->status() == Status::asking && machine->request().choices == state.prompt.choices;
  if ((state.prompt.open() && !is_asking) ||
      (state.prompt.kind == Prompt::Kind::over && machine->status() != Status::over))
    diverge(state);
  if (settings_.is_heard && !state.origin) machine->hear_sayings();
  static_cast<Pool::Loan&>(state.machine) = std::move(machine);
  return *state.machine;
}

void ScriptGame::report(State state, ScriptFault fault) const {
  state.fault = std::make_shared<const ScriptFault>(std::move(fault));
  if (settings_.on_fault) settings_.on_fault(*this, state);
}

void ScriptGame::diverge(const State& state) const {
  report(state,
         {std::string(kStateInPosition.id), Diverged().what(), "'check' finds what changes, and where"});
  throw Diverged();
}

void ScriptGame::apply(State& state, const Move& move) const {
  if (!state.prompt.open()) return;  // A deal that failed.
  Machine& running = machine(state);
  state.last_chooser = move.kind == Request::Kind::choice ? move.player : std::nullopt;
  answer(state, running, index_of(running, move).value());
}

void ScriptGame::hurry(State& state, Players players, Random& random) const {
  const Hurry hurry{random, players, state};
  while (state.prompt.open() &&
         (state.prompt.kind == Prompt::Kind::chance || players.has(state.prompt.player))) {
    Machine& running = machine(state);
    running.hurry(&hurry);
    answer(state, running, random.below(state.prompt.choices));
    running.hurry(nullptr);
  }
}

void ScriptGame::answer(State& state, Machine& machine, int index) const {
  state.answers.push_back(index);
  state.fault.reset();
  state.step_so_far.reset();
  machine.answer(index);
  if (state.answers.size() >= kMaxMoves && machine.status() != Status::over)
    machine.fail(endless(std::to_string(kMaxMoves) + " moves"));
  advance(state, machine);
}

void ScriptGame::advance(State& state, Machine& machine) const {
  const bool is_watched = settings_.watch != Settings::Watch::none && !state.origin;
  for (int idle = 0; machine.status() == Status::between_steps; ++idle) {
    if (is_watched) watch_position(state, machine);
    if (idle == kMostIdleSteps) machine.fail(endless(std::to_string(idle) + " steps without a move"));
    if (machine.is_stopped()) break;
    const std::size_t moves = state.answers.size();
    state.begin_step();
    state.last_chooser.reset();
    machine.step();
    if (state.answers.size() > moves) idle = 0;
  }
  if (is_watched && machine.status() == Status::over) watch_position(state, machine);
  const bool is_question =
      machine.status() == Status::asking && machine.request().kind == Request::Kind::choice;
  if (is_watched && is_question && settings_.tables) {
    const bool is_thorough = settings_.watch == Settings::Watch::thorough || is_thorough_step(state);
    note(state, check_tables(machine, *settings_.tables, is_thorough));
  }
  settle(state, machine);
}

void ScriptGame::watch_position(State& state, Machine& machine) const {
  const bool is_thorough = settings_.watch == Settings::Watch::thorough || is_thorough_step(state) ||
                           machine.status() == Status::over;
  if (!state.fault) note(state, is_thorough ? check_thoroughly(machine) : check_invariants(machine));
}

void ScriptGame::settle(State& state, Machine& machine) const {
  if (settings_.is_heard && !state.origin) state.sayings = machine.take_sayings();
  const Request& request = machine.request();
  if (machine.status() == Status::asking) {
    const bool is_chance = request.kind != Request::Kind::choice;
    state.prompt = is_chance ? Prompt{Prompt::Kind::chance, {}, request.choices}
                             : Prompt{Prompt::Kind::decision, *request.player, request.choices};
    return;
  }
  state.prompt = {machine.status() == Status::over ? Prompt::Kind::over : Prompt::Kind::stuck};
  if (!machine.is_stopped()) return;
  const bool is_past_limit = machine.fault().id == kWithinLimits.id || machine.fault().id == kGameEnds.id;
  if (machine.fault().id == kWithinLimits.id) state.fault.reset();
  state.is_at_gap = machine.status() == Status::stuck && !state.fault;
  note(state, machine.fault());
  if (settings_.on_fault && machine.status() == Status::failed && (!state.origin || is_past_limit))
    settings_.on_fault(*this, state);
}

std::string_view ScriptGame::gap(const State& state) const {
  if (!state.is_at_gap || state.fault->id != settings_.only_gap.value_or(state.fault->id)) return {};
  return std::ranges::find(pool_->program().rulings, state.fault->id, &Ruling::id)->id;
}

std::string_view ScriptGame::broken_invariant(const State& state) const {
  if (!state.fault || state.is_at_gap || settings_.only_gap) return {};
  if (state.fault->id == kGameEnds.id) return kGameEnds.id;
  return std::ranges::find(invariants_, state.fault->id, &Invariant::id)->id;
}

std::vector<Move> ScriptGame::moves_of(std::span<const int> answers) const {
  const ScriptGame plain = with({.players = players(), .changes = settings_.changes});
  std::vector<Move> moves;
  State state;
  // The last move is not made, since it may lead to a limit, which takes long.
  for (const int answer : answers) {
    if (moves.empty()) {
      state = plain.start();
    } else {
      plain.apply(state, moves.back());
    }
    if (answer >= state.prompt.choices) break;
    moves.push_back(plain.move(state, answer));
  }
  return moves;
}

ScriptFault ScriptGame::located_fault(const State& state) const {
  ScriptFault fault = *state.fault;
  if (!fault.lines.empty() || fault.id != kStateInPosition.id) return fault;
  const Pool::Loan machine = pool_->borrow(players());
  std::optional<Line> line;
  machine->trace_constants(line);
  replay(*machine, state, state.answers.size(), state.steps);
  // Otherwise it was an invariant or a fact, which a replay does not call.
  if (line && machine->changed_constant()) fault.lines = {*line};
  return fault;
}

Verdict TablePolicy::decide(const ScriptGame& game, const State& view, std::optional<Die> roll) const {
  const Decision decision = script::decide(game.machine(view), *tables_, roll);
  if (decision.verdict) return *decision.verdict;
  if (!view.origin || decision.fault.id == kWithinLimits.id) on_fault_(game, view, decision.fault);
  // A game that a bot imagines may be one that cannot happen.
  view.machine.reset();
  return {.choice = 0, .is_forced = true};
}

}  // namespace hustings::script
