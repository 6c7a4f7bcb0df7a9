#pragma once

#include <fmt/core.h>

#include <span>
#include <string>

#include "engine/core/inspection.hpp"
#include "generator/games/ruleset.hpp"

namespace hustings {

/// Puts a game's moves into words.
template <Game G>
class Narrator {
 public:
  virtual ~Narrator() = default;

  /// The move as a recorded game has it. No two legal moves of a state have the same.
  virtual std::string notation(typename G::Move move) const = 0;
  /// What the move was, and what it changed.
  virtual std::string tell(const typename G::State& before, typename G::Move move,
                           const typename G::State& after) const = 0;
  /// How a game that is over came out.
  virtual std::string result(const typename G::State& state) const = 0;
};

/// The last line of a game's story.
template <Game G>
std::string ending_of(const G& game, const Narrator<G>& narrator, const typename G::State& state) {
  const std::string_view broken = game.broken_invariant(state);
  for (const Invariant& invariant : G::kInvariants) {
    if (invariant.id == broken)
      return fmt::format("This breaks {}, which says that {}.", broken, invariant.claim);
  }
  if (game.prompt(state).kind == Prompt::Kind::stuck)
    return fmt::format("The rules as written do not say how to go on ({}).", game.gap(state));
  return game.prompt(state).open() ? "The game is not over." : narrator.result(state);
}

template <Game G>
Counterexample narrate(const G& game, const Narrator<G>& narrator, std::span<const typename G::Move> moves) {
  Counterexample told{{}, game.players(), {}, {}};
  typename G::State state = game.start();
  for (const typename G::Move move : moves) {
    const typename G::State before = state;
    game.apply(state, move);
    told.moves.push_back(narrator.notation(move));
    told.story.push_back(narrator.tell(before, move, state));
  }
  told.story.push_back(ending_of(game, narrator, state));
  return told;
}

/// Tells a recorded game. A move that is not legal where it stands is an error.
template <Game G>
Report replay_moves(const G& game, const Narrator<G>& narrator, const Node& recorded) {
  typename G::State state = game.start();
  std::vector<typename G::Move> moves;
  for (const Node& written : recorded.as_list()) {
    Names legal;
    for (int index = 0; index < game.prompt(state).choices; ++index)
      legal.push_back(narrator.notation(game.move(state, index)));
    const auto found = std::ranges::find(legal, written.as_text());
    if (found == legal.end()) {
      fail(written.where, fmt::format("move {} is not legal", moves.size() + 1),
           legal.empty() ? "the game has stopped" : suggest(written.text, legal));
    }
    game.apply(state, moves.emplace_back(game.move(state, static_cast<int>(found - legal.begin()))));
  }
  const Counterexample told = narrate<G>(game, narrator, moves);
  const std::string_view fault = fault_of(game, state);
  Report report;
  List steps;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    report.text += fmt::format("{:>4}. {}\n", i + 1, told.story[i]);
    steps.emplace_back(Record{{"move", told.moves[i]}, {"text", told.story[i]}});
  }
  report.text += told.story.back() + "\n";
  report.json = {{"moves", steps},
                 {"finished", game.prompt(state).kind == Prompt::Kind::over},
                 {"fault", fault.empty() ? Value() : Value(fault)},
                 {"ending", told.story.back()}};
  return report;
}

}  // namespace hustings
