#pragma once

#include <initializer_list>
#include <string>

#include "engine/superdelegate/nomination.hpp"
#include "generator/games/alberta/data.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {

/// The bundled Alberta kit with these `--set` arguments, and with `cards` as its cards.yaml if they are
/// given.
alberta::Data alberta_data(const Names& settings = {}, const std::string& cards = {});
superdelegate::Rules superdelegate_rules(const Names& settings = {});

/// A game under way, which takes only legal moves.
template <Game G>
struct Scripted {
  G game;
  typename G::State state = game.start();

  void play(typename G::Move move) {
    if (!is_legal(game, state, move))
      throw std::logic_error("illegal move with the value " + std::to_string(move.value));
    game.apply(state, move);
  }

  void roll(std::initializer_list<int> faces) {
    for (const int face : faces) play(G::Move::roll(Die(face)));
  }

  bool allows(typename G::Move move) const { return is_legal(game, state, move); }
  std::string_view broken() const { return game.broken_invariant(state); }
  bool is_stuck_at(decltype(G::State::gap) gap) const {
    return state.prompt.kind == Prompt::Kind::stuck && state.gap == gap;
  }
};

}  // namespace hustings::test

namespace hustings::alberta {

inline constexpr Party kAlbertaParty{0};
inline constexpr Party kGreens{1};
inline constexpr Party kLiberals{2};
inline constexpr Party kNdp{3};
inline constexpr Party kUcp{4};

using Five = std::array<int, kPartyCount>;

/// A game on a plain trail of 21 spaces: the Debate is space 10, and every stop has all eight actions.
struct Table : test::Scripted<Campaign> {
  static constexpr int kDebate = 10;
  static constexpr int kElectionDay = 20;

  /// Before the first roll.
  static Table fresh(const Names& settings = {}, const std::string& cards = {});
  /// The polls are 25, 20, 15, 10 and 10 in die order, and the Alberta Party is the incumbent and to move.
  static Table ready(const Names& settings = {}, const std::string& cards = {});

  /// Sets the parties' support. The undecided take the rest.
  void set_polls(Five points);
  Five polls() const { return state.polls.parties.items; }
  Leader& operator[](Party party) { return state.leaders[party]; }

  /// Gives `party` the turn and moves it one space, up to its choice of action.
  void arrive(Party party);
  void act(Party party, Action action);
  /// Takes an action that names a rival.
  void attack(Party party, Action action, Party target);
  void draw(Party party, int card = 0);
  /// Brings everyone to the Debate, with `last` arriving last.
  void gather_for_debate(Party last);
  /// Brings everyone to Election Day.
  void gather_for_election();
};

}  // namespace hustings::alberta
