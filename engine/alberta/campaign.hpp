// The Alberta Election as a game that the engine plays.

#pragma once

#include <string_view>
#include <vector>

#include "engine/alberta/script.hpp"
#include "engine/alberta/state.hpp"

namespace hustings::alberta {

/// The Alberta Election, from the first poll to the coalition. See the `Game` concept for the contract.
class Campaign {
 public:
  using State = alberta::State;
  using Move = alberta::Move;

  static constexpr auto kInvariants = std::to_array<Invariant>({
      {"support-total", "support totals 100"},
      {"support-negative", "no support is negative"},
      {"money-negative", "nobody is in debt"},
      {"waffle-negative", "no pile on the waffle is negative"},
      {"seats-negative", "no party's seats are negative"},
      {"oil-on-gauge", "oil is on its gauge"},
      {"cards-conserved", "every card is somewhere, once"},
      {"legal-move", "a legal move exists"},
      {"seats-add-up", "the seats come to their total"},
  });

  /// The kit's reader has validated all three.
  Campaign(Rules rules, Board board, std::vector<Card> cards);

  static int players() { return kPartyCount; }
  State start() const;
  static Prompt prompt(const State& state) { return state.prompt; }
  static Move move(const State& state, int index);
  void apply(State& state, Move move) const;
  /// Nothing is secret: the state does not hold the deck's order.
  static const State& view(const State& state, Player /*player*/) { return state; }
  static const State& deal_hidden(const State& view, Player /*player*/, Random& /*random*/) { return view; }
  static Outcome outcome(const State& state);
  static int rounds(const State& state) { return state.rounds; }
  /// Each turn is one, and so are the setup, the debate and the count.
  static int moment(const State& state);
  static std::string_view gap(const State& state) { return kRulings[state.gap].id; }
  static std::span<const Invariant> invariants() { return kInvariants; }
  std::string_view broken_invariant(const State& state) const;

  const Rules& rules() const { return rules_; }
  const Board& board() const { return board_; }

  /// Which of `offered` the mover may take.
  Actions legal_actions(const State& state, Actions offered) const;
  /// What the event in hand is about to do.
  Step::Kind card_step(const State& state) const { return script_[state.line].kind; }
  /// The coins that a fundraiser brings `party`; a penalty is negative.
  int takings(const State& state, Party party) const;

 private:
  Reading reading(Ruling ruling) const { return rules_.rulings[ruling]; }
  /// Stops the game at `gap` if its ruling is `none`, and says whether it did.
  bool stuck_at(State& state, Ruling gap) const;

  // trail.cpp: setup, turns, the debate and the end.
  void rank_party(State& state, Die roll) const;
  void name_incumbent(State& state, Die roll) const;
  void travel(State& state, Die roll) const;
  int next_stop(const State& state) const;
  bool is_waiting(const State& state, Party party) const;
  bool offer_actions(State& state) const;
  void end_turn(State& state) const;
  void debate(State& state, Die roll) const;
  void follow_count(State& state) const;
  static void court(State& state, Move move);

  // quick.cpp: the turns of the quick solo game.
  void offer_paces(State& state, Die second) const;
  void lead_tour(State& state, int spaces) const;
  bool act_on_tour(State& state) const;
  bool continue_tour(State& state) const;

  // actions.cpp: the eight actions, and what they share with cards.
  void act(State& state, Action action) const;
  void doorknock(State& state, Die roll) const;
  void dogwhistle(State& state, Bloc target) const;
  void fundraise(State& state) const;
  Parties ad_targets(const State& state) const;
  int ad_budget(const State& state, Party target) const;
  void advertise(State& state, int coins) const;
  Parties oppo_targets(const State& state) const;
  void dig_for_dirt(State& state, Die roll) const;
  void pray(State& state, Prayer prayer) const;
  void transfer(State& state, Bloc gainer, Bloc loser, int points) const;
  void move_oil(State& state, int dollars) const;
  void fall_into_lake(State& state, Party party) const;

  // cards.cpp: drawing, events and staff.
  const Card& card_in_hand(const State& state) const { return cards_[static_cast<std::size_t>(state.card)]; }
  void reach_for_deck(State& state) const;
  void draw(State& state, CardId card) const;
  void settle_staff(State& state, bool hired) const;
  void run_event(State& state, int line) const;
  bool run_line(State& state, const Script::Line& line) const;
  bool find_other_side(State& state, const Script::Line& line) const;
  void deal_with(State& state, const Script::Line& line, Bloc other) const;
  void resume_with(State& state, Bloc other) const;
  void move_pawn(State& state, int spaces) const;
  bool holds(const State& state, const Condition& condition) const;

  Rules rules_;
  Board board_;
  std::vector<Card> cards_;
  Script script_;
};

static_assert(Game<Campaign>);

}  // namespace hustings::alberta
