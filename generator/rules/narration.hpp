// A game's moves in words.

#pragma once

#include <fmt/format.h>

#include <span>
#include <string>

#include "engine/core/inspection.hpp"
#include "generator/rules/ruleset.hpp"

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
  /// Where the state's fault is in the kit, if it has a place.
  virtual std::optional<Diagnostic> cause(const G& /*game*/, const typename G::State& /*state*/) const {
    return {};
  }

  // For a game at the terminal.
  virtual std::string table(const typename G::State& view, Players bots, const Say& say) const = 0;
  /// Whether a person should be shown the table before this decision.
  virtual bool opens_turn(const typename G::State& view) const = 0;
  virtual std::string question(const typename G::State& view) const = 0;
  virtual std::string offer(const typename G::State& view, typename G::Move move, const Say& say) const = 0;
  /// The lines that a move puts on the screen, which may be none.
  virtual std::string announce(const typename G::State& before, typename G::Move move,
                               const typename G::State& after, const Say& say) const = 0;
  /// What else a person may type for a move, besides its notation.
  virtual Names other_names(const typename G::State& /*view*/, const typename G::Move& /*move*/) const {
    return {};
  }
  /// What `help` says of this game.
  virtual std::string help() const { return {}; }
  /// At a real table: asks for the next roll or card, if there is more to say than that one is needed.
  virtual std::string chance_question(const typename G::State& /*state*/) const { return {}; }
  /// How many dice are about to be rolled together, of which only the total counts.
  virtual int dice_in_hand(const typename G::State& /*state*/) const { return 1; }
  /// Adds the line that names the row behind a bot's move.
  virtual std::string with_row(const std::string& announcement, const std::string& row) const {
    return announcement + row;
  }
  /// Whether the move is kept back until others have made theirs.
  virtual bool is_secret(const typename G::Move& /*move*/, const typename G::State& /*after*/) const {
    return false;
  }
};

/// " rules.lua:12: ...", to follow a sentence.
inline std::string in_brief(const std::optional<Diagnostic>& cause) {
  if (!cause) return {};
  const Location& where = cause->where;
  return where.source ? fmt::format(" {}:{}: {}", where.source->name, where.line(), cause->message)
                      : " " + cause->message;
}

/// The last line of a game's story.
template <Game G>
std::string ending_of(const G& game, const Narrator<G>& narrator, const typename G::State& state) {
  const std::string_view broken = game.broken_invariant(state);
  const std::span<const Invariant> own = game.invariants();
  const auto invariant = std::ranges::find(own, broken, &Invariant::id);
  const std::string cause = in_brief(narrator.cause(game, state));
  if (!broken.empty()) {
    return fmt::format("This breaks {}, which says that {}.{}", broken,
                       invariant == own.end() ? kGameEnds.claim : invariant->claim, cause);
  }
  if (game.prompt(state).kind == Prompt::Kind::stuck)
    return fmt::format("The rules as written do not say how to go on ({}).{}", game.gap(state), cause);
  return game.prompt(state).open() ? "The game is not over." : narrator.result(state);
}

template <Game G>
Counterexample narrate(const G& game, const Narrator<G>& narrator, std::span<const typename G::Move> moves) {
  Counterexample told{{.players = game.players()}};
  typename G::State state = game.start();
  for (const typename G::Move& move : moves) {
    const typename G::State before = state;
    game.apply(state, move);
    told.moves.push_back(narrator.notation(move));
    told.story.push_back(narrator.tell(before, move, state));
  }
  told.story.push_back(ending_of(game, narrator, state));
  told.cause = narrator.cause(game, state);
  return told;
}

}  // namespace hustings
