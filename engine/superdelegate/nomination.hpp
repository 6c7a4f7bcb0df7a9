// A game of Superdelegate: its moves, its state and how it is played.

#pragma once

#include <string_view>

#include "engine/core/die.hpp"
#include "engine/superdelegate/race.hpp"

namespace hustings::superdelegate {

/// A ballot, or the roll of one die.
struct Move {
  enum class Kind : std::uint8_t { roll, vote, stake };

  Kind kind = Kind::roll;
  int value = 0;

  static Move roll(Die die) { return {Kind::roll, die.pips()}; }
  static Move vote(Candidate candidate) { return {Kind::vote, static_cast<int>(candidate)}; }
  /// A ballot with a stake on it.
  static Move stake(Candidate candidate) { return {Kind::stake, static_cast<int>(candidate)}; }

  bool operator==(const Move&) const = default;
};

struct State {
  Race race;
  Stars stars;

  // The turn under way.
  Prompt prompt;
  Ballots box;      ///< Secret until the dice have been rolled.
  Players stakers;  ///< Likewise.
  Candidate rolling = Candidate::a;
  int dice_left = 0;
  PerCandidate<int> totals;

  // The end.
  Players winners;
  Ruling gap{};  ///< Why the game is stuck.

  bool operator==(const State&) const = default;
};

/// Superdelegate. See the `Game` concept for the contract.
///
/// The ballots are simultaneous. Players are asked one after another, and `view` hides the others' answers.
class Nomination {
 public:
  using State = superdelegate::State;
  using Move = superdelegate::Move;

  static constexpr auto kInvariants = std::to_array<Invariant>({
      {"one-star-a-turn", "each player has a star for each turn"},
      {"one-ballot-each", "nobody has two ballots in the box"},
      {"delegates-grow", "every primary adds to both candidates"},
      {"race-stops", "play stops when there is a nominee"},
      {"stakes-limited", "nobody stakes more often than the rules allow"},
  });

  Nomination(const Rules& rules, int players) : rules_(rules), players_(players) {}

  int players() const { return players_; }
  State start() const;
  static Prompt prompt(const State& state) { return state.prompt; }
  static Move move(const State& state, int index);
  void apply(State& state, Move move) const;
  static State view(const State& state, Player player);
  State deal_hidden(const State& view, Player player, Random& random) const;
  static Outcome outcome(const State& state) { return {state.winners, state.winners}; }
  static int rounds(const State& state) { return state.race.played; }
  static std::string_view gap(const State& state) { return kRulings[state.gap].id; }
  /// The last is only for rules that have stakes.
  std::span<const Invariant> invariants() const {
    return std::span(kInvariants).first(kInvariants.size() - (rules_.stakes.each > 0 ? 0 : 1));
  }
  std::string_view broken_invariant(const State& state) const;

  const Rules& rules() const { return rules_; }

 private:
  void ask_to_vote(State& state, int player) const;
  void vote(State& state, Candidate candidate) const;
  void pick_up_dice(State& state, Candidate candidate) const;
  void roll(State& state, Die die) const;
  void settle_primary(State& state) const;
  bool stuck_at(State& state, Ruling gap) const;

  Rules rules_;
  int players_;
};

static_assert(Game<Nomination>);

}  // namespace hustings::superdelegate
